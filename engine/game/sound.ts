// The game never touches the sound chip. It hands notes to the operating system, and nothing comes back.

import type { Game } from './game.ts';
import { low, whole } from './maths/numbers.ts';

/** The four numbers of BBC BASIC's SOUND statement, and the game's ID for them. */
export interface Note {
  readonly id: number;
  /** 0 is noise, and 1 to 3 are tones. A note cuts off whatever its channel was playing. */
  readonly channel: number;
  /** From −15, the loudest, to 0. Or 1 or 2, to name an envelope: the engine's silent wobble, or a falling chirp. */
  readonly amplitude: number;
  /** In quarters of a semitone. On channel 0 it chooses the kind of noise. */
  readonly pitch: number;
  /** In twentieths of a second. 255 is for ever. */
  readonly duration: number;
  /** How far envelope 1 is to swing the pitch, each way. */
  readonly wobble?: number;
}

/** Every sound in the game. The original's table has room for eight, so the ninth lies further on, and is numbered to suit. */
export const Sound = {
  engineOff: { id: 0, channel: 0, amplitude: 0, pitch: 0, duration: 0 },
  engineVoice: { id: 1, channel: 0, amplitude: -5, pitch: 3, duration: 255 },
  explosion: { id: 2, channel: 3, amplitude: 2, pitch: 220, duration: 2 },
  beep: { id: 3, channel: 3, amplitude: -15, pitch: 120, duration: 7 },
  stall: { id: 4, channel: 3, amplitude: -12, pitch: 0, duration: 1 },
  crash: { id: 5, channel: 0, amplitude: -13, pitch: 4, duration: 12 },
  gunshot: { id: 6, channel: 3, amplitude: 2, pitch: 60, duration: 2 },
  enginePitch: { id: 7, channel: 1, amplitude: 1, pitch: 255, duration: 255 },
  touchdown: { id: 26, channel: 0, amplitude: -13, pitch: 6, duration: 3 },
} as const;

/** The pitch of the engine's silent note, at rest with the throttle shut. */
const IDLING_PITCH = 80;
/** From this power up, the engine runs smoothly. */
const SMOOTH_POWER = 50;

/**
 * Asks the operating system for one of the game's sounds.
 *
 * No sound waits its turn. The guns, the explosions, the stall warning and the beep share one channel and cut each
 * other off, as the engine, the tyres and a crash do on another.
 *
 * @routine
 */
export function makeSound(game: Game, note: Note): void {
  game.events.push({ type: 'sound', id: note.id });
  game.sounds.push(note);
}

/**
 * Tunes the engine to the throttle plus the airspeed.
 *
 * It takes two notes. The first is silent, and is there to set the pace of the second, which is a train of pulses
 * from the noise channel. At low power the silent note wobbles widely, and so the engine splutters.
 *
 * The original remembers the last pitch, and lets the old notes play on if it has not changed. Here that is left to
 * the synthesiser, so that a flight can be heard from any frame.
 *
 * @routine
 */
export function makeEngineSound(game: Game): void {
  if (game.engineStatus !== 1) return;
  const power = low((game.thrust >> 4) + whole(game.velocityP.z));
  const pitch = low(IDLING_PITCH + power);
  const shortfall = low(SMOOTH_POWER - power);
  const wobble = shortfall > 0 && shortfall < 128 ? shortfall : 1;
  game.sounds.push({ ...Sound.enginePitch, pitch, wobble });
  game.sounds.push(Sound.engineVoice);
}
