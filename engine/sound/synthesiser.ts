// Commands in, samples out. It has no clock but its own count of samples, so it is the same in a worklet as in a test.
//
//   const commands = new Conductor().commandsFor(game.sounds);
//   const samples = renderSound(commands, 0.5, 48_000);

import { Chip, COUNTS_PER_SECOND } from './chip.ts';
import { OperatingSystem, type SoundCommand, TICKS_PER_SECOND } from './operating-system.ts';

const COUNTS_PER_TICK = COUNTS_PER_SECOND / TICKS_PER_SECOND;

export class Synthesiser {
  readonly chip = new Chip();
  readonly #system = new OperatingSystem(this.chip);
  readonly #sampleRate: number;
  /** The commands to come, by the tick before which they are given. */
  readonly #due = new Map<number, SoundCommand[]>();
  #ticks = 0;
  #counts = 0;
  #samples = 0;

  /** There can be at most one sample for each of the chip's counts, which is what figures want. */
  constructor(sampleRate = COUNTS_PER_SECOND) {
    this.#sampleRate = sampleRate;
  }

  play(commands: readonly SoundCommand[]): void {
    for (const command of commands) {
      const tick = this.#ticks + (command.tick ?? 0);
      this.#due.set(tick, [...(this.#due.get(tick) ?? []), command]);
    }
  }

  /** Each sample is the mean of the counts that it covers, from 0 to 4. */
  fill(samples: Float32Array): void {
    for (let index = 0; index < samples.length; index++) {
      const first = this.#counts;
      const end = Math.ceil((++this.#samples * COUNTS_PER_SECOND) / this.#sampleRate);
      let sum = 0;
      for (; this.#counts < end; this.#counts++) {
        if (this.#counts % COUNTS_PER_TICK === 0) this.tick();
        sum += this.chip.count();
      }
      samples[index] = sum / (end - first);
    }
  }

  /** Sets the chip's registers for the next hundredth of a second. `fill` does this as it goes. */
  tick(): void {
    for (const command of this.#due.get(this.#ticks) ?? []) this.#system.give(command);
    this.#due.delete(this.#ticks++);
    this.#system.tick();
  }
}

export function renderSound(
  commands: readonly SoundCommand[],
  seconds: number,
  sampleRate = COUNTS_PER_SECOND,
): Float32Array {
  const synthesiser = new Synthesiser(sampleRate);
  const samples = new Float32Array(Math.round(seconds * sampleRate));
  synthesiser.play(commands);
  synthesiser.fill(samples);
  return samples;
}
