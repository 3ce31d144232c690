// The numbers in the prose of "Sound", worked out by running the game and the synthesiser.

import {
  commandsOf,
  engineNotes,
  frequencyOf,
  pulsesPerSecond,
  toneByTick,
  waveOf,
} from '../../components/figures/sound/experiments/bench.ts';
import { CRASH_FRAME, framesOfDive } from '../../components/figures/sound/experiments/dive.ts';
import { registerThrough } from '../../components/figures/sound/experiments/noise.ts';
import { DIAL_UNITS_PER_MPH } from '../../components/kit/readings.ts';
import { Sound } from '../../engine/game/index.ts';
import {
  FIRST_NOISE_BITS,
  PITCHES_PER_OCTAVE,
  PITCHES_PER_SEMITONE,
  SHIFT_REGISTER_BITS,
  TICKS_PER_SECOND,
  wobbleEnvelope,
} from '../../engine/sound/index.ts';
import { ANY_WORLD } from '../any-world.ts';

export { FULL_POWER } from '../../components/figures/sound/experiments/bench.ts';
export { SHIFT_REGISTER_BITS, TICKS_PER_SECOND };

export const lowestTone = frequencyOf({ pitch: 0, channel: 1 });

const idling = commandsOf(engineNotes(0));
export const idlingPulses = pulsesPerSecond(waveOf(idling, 2000));
const swing = toneByTick(idling, 1, 100);
export const idlingOctaves = Math.log2(Math.max(...swing) / Math.min(...swing));
export const wobblesPerSecond =
  TICKS_PER_SECOND / wobbleEnvelope(0).steps.reduce((total, steps) => total + steps);

export const mphPerPower = 256 / DIAL_UNITS_PER_MPH;
const dive = framesOfDive(ANY_WORLD);
export const fullThrottleFrame = dive.findIndex(
  ({ throttle }) => throttle === dive[CRASH_FRAME - 1].throttle,
);
export const diveSemitones =
  (dive[CRASH_FRAME - 1].airspeed - dive[fullThrottleFrame].airspeed) / PITCHES_PER_SEMITONE;

export const chirpOctaves = (Sound.explosion.pitch - Sound.gunshot.pitch) / PITCHES_PER_OCTAVE;

export const hissPeriod = registerThrough(Sound.crash, 2 ** SHIFT_REGISTER_BITS).indexOf(FIRST_NOISE_BITS, 1);

export const touchdownId = Sound.touchdown.id;
