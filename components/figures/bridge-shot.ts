import type { Timeline } from '../../engine/inspect/timeline.ts';
import { type Trace, traceFrame } from '../../engine/inspect/trace.ts';
import type { World } from '../../engine/world/tables.ts';
import { flight } from '../flights.ts';

/** The scene of "Points" and "The main loop": a bank towards the bridge, with a shot fired on the way. */
export const SHOT_FLIGHT = 'points-shot';
export const SHOT_FRAME = 10;
/** The line lists need the first few frames to catch up with the start in mid-air. */
export const FIRST_FRAME = 4;
export const LAST_FRAME = 59;

export function shotFlight(world: World): Timeline {
  return flight(SHOT_FLIGHT, world);
}

export function shotTrace(world: World, frame = SHOT_FRAME): Trace {
  return traceFrame(shotFlight(world), frame);
}
