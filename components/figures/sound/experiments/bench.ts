// The synthesiser on a test bench: notes to give it, and ways to measure what comes out.

import { mean, pairs, range } from 'd3-array';
import { FULL_THROTTLE, makeEngineSound, type Note } from '../../../../engine/game/index.ts';
import {
  COUNTS_PER_SECOND,
  commandsForNote,
  dividerFor,
  renderSound,
  type SoundCommand,
  Synthesiser,
  TICKS_PER_SECOND,
  toneFrequency,
} from '../../../../engine/sound/index.ts';
import { blankGame } from '../../../kit/blank-game.ts';
import { formatNumber } from '../../../kit/format.ts';

export const MS_PER_TICK = 1000 / TICKS_PER_SECOND;
export const COUNTS_PER_MS = COUNTS_PER_SECOND / 1000;

/** The engine's power is 1 for this much `thrust`, and 1 for each whole foot a frame of airspeed. */
export const THRUST_PER_POWER = 16;
export const FULL_POWER = FULL_THROTTLE / THRUST_PER_POWER;

export function formatHertz(hertz: number): string {
  return `${formatNumber(hertz)} Hz`;
}

export function frequencyOf({ pitch, channel }: Pick<Note, 'pitch' | 'channel'>): number {
  return toneFrequency(dividerFor(pitch & 255, channel));
}

/** The silent note and the engine's voice, as the game makes them. */
export function engineNotes(power: number): Note[] {
  const game = Object.assign(blankGame(), { engineStatus: 1, thrust: power * THRUST_PER_POWER });
  makeEngineSound(game);
  return game.sounds;
}

export function commandsOf(notes: readonly Note[]): SoundCommand[] {
  return notes.flatMap((note) => commandsForNote(note));
}

/** The output at each of the chip's counts. */
export function waveOf(commands: readonly SoundCommand[], milliseconds: number): Float32Array {
  return renderSound(commands, milliseconds / 1000);
}

/** A tone's frequency at each tick, whether or not it can be heard. */
export function toneByTick(
  commands: readonly SoundCommand[],
  channel: number,
  milliseconds: number,
): number[] {
  const synthesiser = new Synthesiser();
  synthesiser.play(commands);
  return range(milliseconds / MS_PER_TICK).map(() => {
    synthesiser.tick();
    return toneFrequency(synthesiser.chip.dividers[channel]);
  });
}

/** For each whole pulse, in milliseconds: how long it lasts, and how long after its start the next one comes. */
export function pulsesIn(wave: Float32Array): { width: number; gap: number }[] {
  const starts: number[] = [];
  for (let count = 1; count < wave.length; count++) if (wave[count] && !wave[count - 1]) starts.push(count);
  return pairs(starts, (start, next) => ({
    width: (wave.indexOf(0, start) - start) / COUNTS_PER_MS,
    gap: (next - start) / COUNTS_PER_MS,
  }));
}

export function pulsesPerSecond(wave: Float32Array): number {
  return 1000 / (mean(pulsesIn(wave), ({ gap }) => gap) ?? Infinity);
}
