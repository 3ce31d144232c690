// The one flight that the article listens to.

import type { Note, World } from '../../../../engine/game/index.ts';
import { memo } from '../../../../engine/memo.ts';
import { Conductor } from '../../../../engine/sound/index.ts';
import { frameTime, milesPerHour } from '../../../kit/readings.ts';
import { flight } from '../../../runtime/flights.ts';
import { NOISY_DIVE } from '../../../scenarios/sound-dive.ts';
import { COUNTS_PER_MS, MS_PER_TICK, THRUST_PER_POWER, waveOf } from './bench.ts';

export const CRASH_FRAME = NOISY_DIVE.steps.reduce((frames, step) => frames + step.frames, 0) - 1;
/** Long enough for the bang to end. */
const CRASH_MS = 1200;

export interface HeardFrame {
  readonly sounds: readonly Note[];
  readonly milliseconds: number;
  /** The two parts of the engine's power. */
  readonly throttle: number;
  readonly airspeed: number;
  readonly mph: number;
}

export const framesOfDive: (world: World) => HeardFrame[] = memo((world: World) =>
  Array.from(flight(NOISY_DIVE, world).play(), ({ game, ending }) => ({
    sounds: game.sounds,
    milliseconds: ending ? CRASH_MS : frameTime(game),
    throttle: Math.floor(game.thrust / THRUST_PER_POWER),
    airspeed: game.velocityP.z >> 8,
    mph: milesPerHour(game.velocityP.z),
  })),
);

/** What some channels put out as a frame begins. The frame before is played first, since a shot outlasts its frame. */
export function waveOfFrame(
  [before, now]: readonly HeardFrame[],
  channels: readonly number[],
  milliseconds: number,
): Float32Array {
  const conductor = new Conductor();
  const tick = Math.round(before.milliseconds / MS_PER_TICK);
  const commands = [...conductor.commandsFor(before.sounds), ...conductor.commandsFor(now.sounds, tick)];
  const wanted = commands.filter(
    (command) => !('sound' in command) || channels.includes(command.sound.channel),
  );
  const start = tick * MS_PER_TICK;
  return waveOf(wanted, start + milliseconds).subarray(start * COUNTS_PER_MS);
}
