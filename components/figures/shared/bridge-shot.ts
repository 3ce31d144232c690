import type { World } from '../../../engine/game/index.ts';
import { memo } from '../../../engine/memo.ts';
import type { Timeline } from '../../../engine/replay/index.ts';
import { type Trace, traceFrame } from '../../../engine/trace/index.ts';
import { flight } from '../../runtime/flights.ts';
import { SHOT_FLIGHT } from '../../scenarios/points-shot.ts';

/** The scene of "Points" and "The main loop" is a bank towards the bridge, with a shot fired in this frame. */
export const SHOT_FRAME = 10;
/** The line lists need the first few frames to catch up with the start in mid-air. */
export const FIRST_FRAME = 4;
export const LAST_FRAME = 59;

export function shotFlight(world: World): Timeline {
  return flight(SHOT_FLIGHT, world);
}

/** For a figure that stays on one frame. The trace is kept, however far other figures move along the flight. */
export const shotTrace = memo(
  (world: World, frame: number = SHOT_FRAME): Trace => traceFrame(shotFlight(world), frame),
);
