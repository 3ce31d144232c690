// Turns each frame's `game.sounds` into the commands that the original would have given the operating system.

import { type Note, Sound } from '../game/index.ts';
import type { Envelope } from './envelope.ts';
import type { SoundCommand } from './operating-system.ts';

/** Envelope 2, for the guns and explosions: loud at once, then fading, and falling all the while. */
export const CHIRP: Envelope = {
  pitchChanges: [-5, 0, 0],
  steps: [10, 0, 0],
  levelChanges: [120, -1, -24, -10],
  targets: [120, 116],
};

/** Envelope 1, for the engine's silent note: up, down, down, up, and never any louder. */
export function wobbleEnvelope(wobble: number): Envelope {
  return {
    pitchChanges: [wobble, -wobble - 1, wobble],
    steps: [1, 2, 1],
    levelChanges: [0, 0, 0, 0],
    targets: [0, 0],
  };
}

/** A note, after the envelope that it needs. The original defines the chirp only once, but we may start anywhere. */
export function commandsForNote(sound: Note, tick = 0): SoundCommand[] {
  if (sound.amplitude <= 0) return [{ tick, sound }];
  const envelope = sound.amplitude === 1 ? wobbleEnvelope(sound.wobble ?? 0) : CHIRP;
  return [
    { tick, define: sound.amplitude, envelope },
    { tick, sound },
  ];
}

/** Follows a flight from frame to frame. After a pause or a jump, make a new one, and the engine is heard at once. */
export class Conductor {
  #lastPitch: number | undefined;

  /** Leaves out the engine's two notes while they are already playing, as the original does. */
  newNotes(notes: readonly Note[]): Note[] {
    let isRepeat = false;
    return notes.filter(({ id, pitch }) => {
      if (id === Sound.engineOff.id || id === Sound.touchdown.id) this.#lastPitch = undefined;
      if (id !== Sound.enginePitch.id) return id !== Sound.engineVoice.id || !isRepeat;
      isRepeat = pitch === this.#lastPitch;
      this.#lastPitch = pitch;
      return !isRepeat;
    });
  }

  /** After a crash the original waits for 3.3 seconds. What it sounds next would, with no wait, cancel the bang. */
  commandsFor(notes: readonly Note[], tick = 0): SoundCommand[] {
    const fresh = this.newNotes(notes);
    const crash = fresh.findIndex(({ id }) => id === Sound.crash.id);
    return (crash < 0 ? fresh : fresh.slice(0, crash + 1)).flatMap((note) => commandsForNote(note, tick));
  }
}
