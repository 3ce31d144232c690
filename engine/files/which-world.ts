import type { World } from '../game/index.ts';
import { worldChecksum } from '../world/index.ts';
import { ORIGINAL_WORLD_CHECKSUM } from './game-file.ts';
import { InputError } from './input-error.ts';

/** The flight is sound, but was flown in a world that is not to hand. */
export class MissingWorldError extends InputError {
  constructor(checksum: string, available: readonly string[], subject = 'This flight is for') {
    const remedy =
      checksum === ORIGINAL_WORLD_CHECKSUM
        ? 'It needs the original game’s world, from your own copy of the disc.'
        : 'It needs the world file that it was made with.';
    super(`${subject} the world with checksum ${checksum}, not ${available.join(' or ')}. ${remedy}`);
  }
}

/** The world with a checksum, or the first if no checksum is given. */
export function whichWorld(worlds: readonly World[], checksum: string | undefined): World {
  if (checksum === undefined) return worlds[0];
  const available = worlds.map(worldChecksum);
  if (!available.includes(checksum)) throw new MissingWorldError(checksum, [...new Set(available)]);
  return worlds[available.indexOf(checksum)];
}
