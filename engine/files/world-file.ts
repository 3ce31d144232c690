// Finds a world in whatever a reader has: a disc image, the game's file, JSON, or a zip of any of these.
// It goes by content alone, since names and sizes cannot be trusted.

import type { World } from '../game/tables.ts';
import { worldChecksum } from '../world/checksum.ts';
import { checkWorld, describeFinding, worldErrors } from '../world/rules/index.ts';
import {
  type Candidate,
  candidatesIn,
  hasOriginalCode,
  isCutShort,
  ORIGINAL_WORLD_CHECKSUM,
  tablesOf,
} from './game-file.ts';
import { checkFileSize, InputError, printable } from './input-error.ts';
import { looksLikeJson } from './json.ts';
import { explainFile, explainZip } from './no-world.ts';
import { otherFormatOf } from './other-formats.ts';
import { tablesFromJson } from './world-json.ts';
import { isZip, type NamedFile, unzip } from './zip.ts';

export interface LoadedWorld {
  readonly world: World;
  readonly checksum: string;
  /** Which file it came from, such as "$.AVIA? on Aviator.ssd in games.zip". */
  readonly source: string;
  /** True if the tables are those of the known release. Any other world is an altered one. */
  readonly isKnownRelease: boolean;
  /** True if the game's code came with the tables, and that too is the known release's. */
  readonly hasKnownCode: boolean;
  /** The rules that it breaks without endangering the engine, a sentence each. */
  readonly warnings: readonly string[];
}

/** Tables that may or may not make a safe world. */
interface Find {
  readonly world: World;
  readonly source: string;
  /** Where in a file's bytes they lay. Absent if they were JSON. */
  readonly candidate?: Candidate;
  readonly file: Uint8Array;
}

/** A disc offers a handful. The limit keeps a file that is nothing but look-alikes from taking minutes. */
const MOST_FINDS = 500;

/** Reads a world file, or throws an InputError that names the cause. `name` is used only to fill in `source`. */
export function readWorld(bytes: Uint8Array, name = 'the file'): LoadedWorld {
  checkFileSize(bytes.length);
  const entries = isZip(bytes) ? unzip(bytes) : undefined;
  const files = entries?.map((entry) => ({
    ...entry,
    name: `${printable(entry.name)} in ${printable(name)}`,
  })) ?? [{ bytes, name: printable(name) }];

  const finds: Find[] = [];
  for (const find of findsIn(files)) {
    if (worldChecksum(find.world) === ORIGINAL_WORLD_CHECKSUM) return load(find, true);
    if (finds.push(find) === MOST_FINDS) break;
  }
  const safe = finds.find((find) => worldErrors(find.world).length === 0);
  if (safe) return load(safe, false);

  // A tape holds the game in pieces, which look like a damaged one. Its being a tape is the real cause.
  const broken = finds.find((find) => !otherFormatOf(find.file));
  if (broken) throw new InputError(describeFault(broken));
  throw new InputError(entries ? explainZip(entries) : explainFile(bytes));
}

function* findsIn(files: readonly NamedFile[]): Generator<Find> {
  for (const { bytes, name } of files) {
    if (looksLikeJson(bytes)) {
      const world = tablesFromJson(bytes);
      if (!(world instanceof InputError)) yield { world, source: name, file: bytes };
    }
    for (const candidate of candidatesIn(bytes)) {
      const source = `${printable(candidate.place)} ${name}`.trimStart();
      yield { world: tablesOf(candidate), source, candidate, file: bytes };
    }
  }
}

function load({ world, source, candidate }: Find, isKnownRelease: boolean): LoadedWorld {
  // The rules describe the original, so it is not held to them.
  const warnings = isKnownRelease ? [] : checkWorld(world).map(describeFinding);
  const hasKnownCode = candidate !== undefined && hasOriginalCode(candidate);
  return { world, checksum: worldChecksum(world), source, isKnownRelease, hasKnownCode, warnings };
}

function describeFault({ world, source, candidate }: Find): string {
  if (candidate && isCutShort(candidate))
    return `The game (${source}) is cut short, before the end of its world's tables.`;
  const [first, ...others] = worldErrors(world);
  const more = others.length > 0 ? ` That is the first of ${others.length + 1} faults.` : '';
  return `The world in ${source} breaks a safety rule. ${describeFinding(first)}${more}`;
}
