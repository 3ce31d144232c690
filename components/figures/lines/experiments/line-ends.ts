import { readPoint } from '../../../../engine/game/index.ts';
import { stateAfter, stateBefore, type Trace } from '../../../../engine/trace/index.ts';
import type { Vec } from '../../../kit/vec.ts';

/** A point as the pilot sees it, in feet, and then on the screen. */
export interface PlacedEnd {
  readonly fromPilot: Vec;
  readonly onScreen: Vec;
}

/** Projection overwrites a point, so the two are read from either side of it. A hidden line's ends may have neither. */
export function placedEnd(trace: Trace, point: number): PlacedEnd | undefined {
  const call = trace.calls.find(({ name, args }) => name === 'ProjectPoint' && args[0] === point);
  return (
    call && {
      fromPilot: readPoint(stateBefore(trace, call), point),
      onScreen: readPoint(stateAfter(trace, call), point),
    }
  );
}
