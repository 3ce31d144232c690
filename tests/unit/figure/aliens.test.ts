import { expect, test } from 'vitest';
import { blastScenario } from '../../../components/figures/aliens/Blast.tsx';
import { damagedProduct } from '../../../components/figures/aliens/experiments/damage.ts';
import { eventsOf } from '../../../components/figures/aliens/experiments/events.ts';
import { probesIn } from '../../../components/figures/aliens/experiments/probes.ts';
import { INVASION, WAVES } from '../../../components/figures/aliens/experiments/wave.ts';
import { aimedShot, PASSING_FRAME } from '../../../components/figures/aliens/HitTest.tsx';
import { killScenario } from '../../../components/figures/aliens/Kill.tsx';
import { flight } from '../../../components/runtime/flights.ts';
import { strengthOfBlast } from '../../../engine/game/flight/apply-flight-model.ts';
import { readObject } from '../../../engine/game/geometry/points.ts';
import { ObjectId } from '../../../engine/game/ids.ts';
import { replay } from '../../../engine/replay/scenario.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { PROVING_GROUND } from '../../conformance/recordings.ts';

const WORLDS = [
  ['our Acornsville', ACORNSVILLE],
  ['the proving ground', PROVING_GROUND],
] as const;

test.each(WORLDS)('in %s, the aliens’ routines alone agree with the whole game', (_, world) => {
  const { ticks } = WAVES.ignore(flight(INVASION, world));
  const aloft = new Map(
    ticks.filter(({ attacker }) => attacker.y > 0).map((tick) => [tick.frame, tick.attacker]),
  );
  expect(aloft.size).toBeGreaterThan(10);
  const endings = [];
  for (const { frame, game, ending } of replay(world, INVASION)) {
    if (ending) endings.push({ frame, ending });
    else if (aloft.has(frame)) expect(readObject(game, ObjectId.attacker)).toEqual(aloft.get(frame));
  }
  expect(endings).toEqual([{ frame: ticks.at(-1)?.frame, ending: 'tooLate' }]);
});

test.each(WORLDS)('in %s, the staged shots hit', (_, world) => {
  expect(eventsOf(flight(killScenario(world), world)).hits).toHaveLength(1);
  expect(probesIn(flight(aimedShot(world), world), PASSING_FRAME).at(-1)?.hit).toBe(true);
});

test('the blast grows with every step nearer, once it is felt at all', () => {
  const strengths = [];
  for (let range = 5000; range >= 1000; range -= 500) {
    const { beats, hits } = eventsOf(flight(blastScenario(ACORNSVILLE, range), ACORNSVILLE));
    strengths.push(strengthOfBlast(beats[hits[0] + 1].distanceFromHit));
  }
  const felt = strengths.slice(strengths.lastIndexOf(0));
  expect(felt.length).toBeGreaterThan(5);
  expect(strengths).toEqual(strengths.toSorted((a, b) => a - b));
  expect(new Set(felt).size).toBe(felt.length);
});

test('the damaged table gives what was measured on the original: 7 × anything is 3,825, and the rest is right', () => {
  const bytes = Array.from({ length: 256 }, (_, byte) => byte);
  for (const a of bytes) {
    expect(bytes.map((b) => damagedProduct(a, b, [7]))).toEqual(bytes.map((b) => (a === 7 ? 3825 : a * b)));
  }
});
