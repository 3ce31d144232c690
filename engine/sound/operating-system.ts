// The part of the BBC Micro's operating system 1.20 that turns SOUND and ENVELOPE into settings of the chip.
// It has only what Aviator uses: every note flushes its channel's queue, and every envelope steps at each tick.

import type { Note } from '../game/index.ts';
import { type Chip, SILENT } from './chip.ts';
import { type Envelope, EnvelopeProgress, LOUDEST_LEVEL } from './envelope.ts';

export const TICKS_PER_SECOND = 100;
const TICKS_PER_DURATION = 5;
const FOR_EVER = 255;

/** A SOUND, or an ENVELOPE with its number. `tick` is how many ticks from now it is to be given, if not at once. */
export type SoundCommand = { readonly tick?: number } & (
  | { readonly sound: Omit<Note, 'id'> }
  | { readonly define: number; readonly envelope: Envelope }
);

/** For each semitone of the lowest octave: its divider, and how much less each quarter of a semitone needs. */
const BASES = [1008, 951, 898, 847, 800, 755, 712, 672, 635, 599, 565, 534];
const FALLS = [14, 13, 12, 12, 11, 10, 10, 9, 9, 8, 8, 7];
export const PITCHES_PER_SEMITONE = 4;
export const PITCHES_PER_OCTAVE = 48;

/** The three channels are put slightly out of tune with each other. */
export function dividerFor(pitch: number, channel: number): number {
  const semitone = Math.floor(pitch / PITCHES_PER_SEMITONE) % BASES.length;
  const lowest = BASES[semitone] - (pitch % PITCHES_PER_SEMITONE) * FALLS[semitone];
  return (lowest >> Math.floor(pitch / PITCHES_PER_OCTAVE)) + channel - 1;
}

interface Playing {
  readonly note: Omit<Note, 'id'>;
  readonly progress: EnvelopeProgress;
  ticksLeft: number;
}

export class OperatingSystem {
  readonly #chip: Chip;
  readonly #envelopes = new Map<number, Envelope>();
  readonly #playing = new Map<number, Playing>();
  /** Each channel keeps its level from one note to the next. */
  readonly #levels = [0, 0, 0, 0];

  constructor(chip: Chip) {
    this.#chip = chip;
  }

  /** Nothing is heard of a command until the next tick, and by then a later note may have taken its place. */
  give(command: SoundCommand): void {
    if ('envelope' in command) {
      this.#envelopes.set(command.define, command.envelope);
      return;
    }
    const note = command.sound;
    const ticksLeft = note.duration === FOR_EVER ? Infinity : TICKS_PER_DURATION * note.duration;
    this.#playing.set(note.channel & 3, { note, ticksLeft, progress: new EnvelopeProgress() });
  }

  tick(): void {
    for (const [channel, playing] of this.#playing) {
      playing.ticksLeft--;
      const envelope = this.#envelopes.get(playing.note.amplitude);
      if (envelope) this.#followEnvelope(channel, playing, envelope);
      else this.#holdSteady(channel, playing);
      this.#chip.attenuations[channel] = SILENT - (this.#levels[channel] >> 3);
    }
  }

  #holdSteady(channel: number, { note, ticksLeft }: Playing): void {
    const level = Math.max(0, Math.min(LOUDEST_LEVEL, -8 * note.amplitude));
    this.#levels[channel] = ticksLeft > 0 ? level : 0;
    this.#setPitch(channel, note.pitch);
    if (ticksLeft <= 0) this.#playing.delete(channel);
  }

  #followEnvelope(channel: number, { note, ticksLeft, progress }: Playing, envelope: Envelope): void {
    if (ticksLeft <= 0) progress.release();
    if (progress.isFinished) this.#playing.delete(channel);
    else this.#levels[channel] = progress.stepLevel(envelope, this.#levels[channel]);
    const offset = progress.stepPitch(envelope);
    if (offset !== undefined) this.#setPitch(channel, note.pitch + offset);
  }

  #setPitch(channel: number, pitch: number): void {
    if (channel > 0) this.#chip.dividers[channel] = dividerFor(pitch & 255, channel);
    // Writing it would start the noise again, so the engine's pulses run on from note to note.
    else if (this.#chip.noise !== (pitch & 7)) this.#chip.noise = pitch & 7;
  }
}
