// The numbers in the prose of "Aliens", worked out by running the engine.

import { feederAt } from '../../components/figures/aliens/experiments/attack-run.ts';
import { PROBES_PER_TRAIL, probesIn } from '../../components/figures/aliens/experiments/probes.ts';
import { INVASION, WAVES } from '../../components/figures/aliens/experiments/wave.ts';
import { aimedShot, PASSING_FRAME } from '../../components/figures/aliens/HitTest.tsx';
import { leapsFrom } from '../../components/figures/aliens/Leap.tsx';
import { flight } from '../../components/runtime/flights.ts';
import { BOUNTY, FRAMES_PER_TICK, Stage } from '../../engine/game/index.ts';
import { CYCLES_PER_SECOND, ROUTINE_MEASUREMENTS } from '../../engine/trace/index.ts';
import { ACORNSVILLE } from '../../engine/world/index.ts';

export { LONG_SHOT } from '../../components/figures/aliens/Kill.tsx';
export { EXPLOSION_FRAMES, STEPS_ALONG_TRAIL } from '../../engine/game/index.ts';
export { PROBES_PER_TRAIL };

/** The median, as measured on the original. */
const FRAMES_A_SECOND = 8;
export const tickSeconds = FRAMES_PER_TICK / FRAMES_A_SECOND;

const invasion = flight(INVASION, ACORNSVILLE);
const { ticks } = WAVES.ignore(invasion);
const { frame: tooLate } = ticks[ticks.length - 1];
export const wave = {
  fedAt: ticks.findIndex(({ phases }) => phases.includes('attacking')),
  minutes: tooLate / FRAMES_A_SECOND / 60,
  speed: invasion.stateAt(0).alienSpeed,
};

export const points = {
  dormant: 10 * BOUNTY.dormant,
  smallest: 10 * BOUNTY.feeder[Stage.smallest],
  fullGrown: 10 * BOUNTY.feeder[Stage.fullGrown],
  attacker: 10 * BOUNTY.attacker,
};
export const smallestSpot = feederAt(ACORNSVILLE, Stage.smallest).size;

const { moves } = leapsFrom(ACORNSVILLE, 820);
const stride = moves[1].head - moves[0].head;
const shots = Array.from({ length: stride }, (_, feet) => leapsFrom(ACORNSVILLE, 600 + feet));
export const leap = {
  stride,
  shots: shots.length,
  headHits: shots.filter(({ headHit }) => headHit).length,
  hits: shots.filter(({ hit }) => hit).length,
};

export const hittingProbe = probesIn(flight(aimedShot(ACORNSVILLE), ACORNSVILLE), PASSING_FRAME).length;
export const missMilliseconds = (1000 * ROUTINE_MEASUREMENTS.CheckIfAlienIsHit.cycles) / CYCLES_PER_SECOND;
