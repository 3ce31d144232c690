import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { SORTIES } from '../../../components/reference/sorties.ts';
import { flight } from '../../../components/runtime/flights.ts';
import { parsePosition } from '../../../engine/replay/position.ts';
import { replay } from '../../../engine/replay/scenario.ts';
import { callAt, traceFrame } from '../../../engine/trace/trace.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { exampleOf } from '../../../src/reference/examples.ts';
import { ROUTINES } from '../../../src/reference/routines.ts';
import { digestOf } from '../../conformance/recordings.ts';

function story(sortie) {
  return Array.from(replay(ACORNSVILLE, sortie), ({ game, ending }) => ({
    ending,
    score: game.score,
    height: game.plane.y >> 8,
    digest: digestOf(game),
  }));
}

const endingsOf = (frames) => frames.flatMap(({ ending }) => ending ?? []);
const bestOf = (frames, key) => Math.max(...frames.map((frame) => frame[key]));

test('each sortie does what its summary says', () => {
  const { guns, takeoff, bridge, aliens } = Object.fromEntries(
    Object.entries(SORTIES).map(([name, sortie]) => [name, story(sortie)]),
  );
  expect([guns, takeoff, bridge, aliens].map(endingsOf)).toEqual([[], [], ['crash'], ['tooLate']]);
  expect(takeoff.at(-1).height).toBeGreaterThan(30);
  expect(bestOf(bridge, 'score')).toBe(5);
  expect(bestOf(aliens, 'score')).toBeGreaterThan(0);
});

test('the sorties, which links name, fly as they did when they were pinned', async () => {
  const pins = Object.entries(SORTIES).map(([name, sortie]) => {
    const digests = story(sortie).map(({ digest }) => digest);
    return `${name} ${digests.length} frames ${createHash('sha256').update(digests.join('')).digest('hex').slice(0, 16)}\n`;
  });
  await expect(pins.join('')).toMatchFileSnapshot('sorties.pin.txt');
});

test.each([...ROUTINES.values()].filter((routine) => routine.declaration).map(({ name }) => name))(
  'the example of %s is a call of it',
  (name) => {
    const example = exampleOf(name);
    const position = parsePosition(example.position);
    const trace = traceFrame(flight(SORTIES[example.flight], ACORNSVILLE), position.frame);
    expect(callAt(trace, position).name).toBe(name);
  },
);
