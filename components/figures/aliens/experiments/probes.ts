// The places that CheckIfAlienIsHit tested in one frame, taken from a trace of it.

import { readObject, STEPS_ALONG_TRAIL } from '../../../../engine/game/index.ts';
import type { Timeline } from '../../../../engine/replay/index.ts';
import { writeCell } from '../../../../engine/replay/index.ts';
import { stateAfterWrites, traceFrame } from '../../../../engine/trace/index.ts';
import type { Vec } from '../../../kit/vec.ts';

export const PROBES_PER_TRAIL = STEPS_ALONG_TRAIL + 1;

export interface Probe {
  readonly at: Vec;
  readonly hit: boolean;
}

export function probesIn(timeline: Timeline, frame: number): Probe[] {
  const trace = traceFrame(timeline, frame);
  // One game is wound forwards through the writes, since a copy for each of 66 calls would be slow.
  const game = stateAfterWrites(trace, 0);
  let made = 0;
  return trace.calls
    .filter(({ name }) => name === 'CheckAlienWeakSpot')
    .map(({ args, result, writesBefore }) => {
      for (const write of trace.writes.slice(made, writesBefore)) writeCell(game, write, write.value);
      made = writesBefore;
      return { at: readObject(game, args[0] as number), hit: result === true };
    });
}
