// Finds a world in whatever a reader has: a disc image, the game's file, JSON, or an archive of any of these.
// It goes by content alone, since names and sizes cannot be trusted.

import type { World } from '../game/index.ts';
import { checkWorld, describeFinding, worldChecksum } from '../world/index.ts';
import { findsIn, isSound } from './finds.ts';
import { fileOf, isWholeFile } from './game-file.ts';
import { InputError } from './input-error.ts';
import { explainNoWorld } from './no-world.ts';
import { panelAmong } from './panel-file.ts';
import { type NamedFile, unpack } from './unpack.ts';

export interface LoadedWorld {
  readonly world: World;
  readonly checksum: string;
  /** Which file it came from, such as "$.AVIA? on Aviator.ssd in games.zip". */
  readonly source: string;
  /** True if the tables are those of the known release. Any other world is an altered one. */
  readonly isKnownRelease: boolean;
  /** True if the game's code came with the tables, and is the known release's. */
  readonly hasKnownCode: boolean;
  /** The rules that it breaks without endangering the engine, a sentence each. */
  readonly warnings: readonly string[];
  /** The 19,785 bytes of the game's file, if they were all there. */
  readonly gameFile?: Uint8Array;
  /** The 3,840 bytes of the dashboard's picture, if it came with the game. */
  readonly panel?: Uint8Array;
  /** The disc image or other file that held the game, out of any archive. JSON has none. */
  readonly image?: NamedFile;
}

/** Reads a world file, or throws an InputError that names the cause. `name` is used only in what is said of it. */
export function readWorld(bytes: Uint8Array, name = 'the file'): LoadedWorld {
  return readWorldAmong([{ name, bytes }]);
}

/** The same for several files that came together. Their order makes no difference. */
export function readWorldAmong(given: readonly NamedFile[]): LoadedWorld {
  const files = unpack(given.toSorted((a, b) => a.name.localeCompare(b.name, 'en')));
  const finds = findsIn(files);
  const find = finds.find(isSound);
  if (!find) throw new InputError(explainNoWorld(files, finds, given.length));

  const { world, source, isKnownRelease, hasKnownCode, candidate, file } = find;
  // The rules describe the original, so it is not held to them.
  const warnings = isKnownRelease ? [] : checkWorld(world).map(describeFinding);
  const loaded = { world, checksum: worldChecksum(world), source, isKnownRelease, hasKnownCode, warnings };
  if (!candidate) return loaded;
  return {
    ...loaded,
    gameFile: hasKnownCode || isWholeFile(candidate) ? fileOf(candidate) : undefined,
    panel: panelAmong(files, candidate.side),
    image: { name: file.name.replace(/.*[/\\]/s, ''), bytes: file.bytes },
  };
}
