import { expect, test } from 'vitest';
import { takeSnapshot } from '../../engine/replay/snapshot.ts';
import { Timeline } from '../../engine/replay/timeline.ts';
import { recordCalls } from '../../engine/trace/recorder.ts';
import { stateAfter } from '../../engine/trace/trace.ts';
import { digestOf, PROVING_GROUND, recordedDigests, recordedScenario, SCENARIO_NAMES } from './recordings.ts';

function bytesOf(state) {
  return Buffer.concat(Object.values(takeSnapshot(state)).map(({ buffer }) => new Uint8Array(buffer)));
}

test.each(SCENARIO_NAMES)(
  'tracing %s changes no digest, and its log of writes rebuilds every frame',
  (name) => {
    const timeline = new Timeline(PROVING_GROUND, recordedScenario(name));
    const game = timeline.stateBefore(0);
    for (const [frame, digest] of recordedDigests(name).entries()) {
      timeline.prepare(game, frame);
      const recording = recordCalls(game, () => timeline.run(game, frame));
      expect(digestOf(game), `frame ${frame}`).toBe(digest);
      expect(bytesOf(stateAfter(recording, recording.root)).equals(bytesOf(game)), `frame ${frame}`).toBe(
        true,
      );
    }
  },
);
