import { expect, test } from 'vitest';
import {
  gameAt,
  MOMENTS,
  onePlaneAt,
  SWAP,
} from '../../../components/figures/drawing/experiments/slow-frame.ts';
import { ROLLING_FRAME } from '../../../components/figures/drawing/experiments/town-flight.ts';
import { flight } from '../../../components/runtime/flights.ts';
import { TOWN_FLIGHT } from '../../../components/scenarios/drawing-town.ts';
import { canopySvg } from '../../../engine/render/files.ts';
import { traceFrame } from '../../../engine/trace/trace.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { provingGround } from '../world/proving-ground.ts';

test.each([
  ['our world', ACORNSVILLE],
  ['the proving ground', provingGround()],
])('in %s, the slowed frames show one whole picture and then the next', (_, world) => {
  for (const frame of [ROLLING_FRAME, ROLLING_FRAME + 1]) {
    const trace = traceFrame(flight(TOWN_FLIGHT, world), frame);
    const [before, after] = [trace.start, trace.end].map((game) => canopySvg(game));
    expect(after).not.toBe(before);
    for (let moment = 0; moment < MOMENTS; moment++) {
      expect(canopySvg(gameAt(trace, moment))).toBe(moment < SWAP ? before : after);
    }
    expect(canopySvg(onePlaneAt(trace, MOMENTS - 1))).toBe(after);
  }
});
