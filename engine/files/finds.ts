// Decides which of the things that resemble a world really are one.
//
// The safety rules are not enough. They do not look at where the points are, so an image that is read in the wrong
// layout can give safe tables of which some came from the disc's other side. Something must vouch for the reading.

import type { World } from '../game/index.ts';
import { checkGuns, checkRunway, worldChecksum, worldErrors } from '../world/index.ts';
import {
  type Candidate,
  candidatesIn,
  fileOf,
  hasOriginalCode,
  isCutShort,
  ORIGINAL_WORLD_CHECKSUM,
  TABLE_PLACES,
  tablesOf,
} from './game-file.ts';
import { InputError, printable } from './input-error.ts';
import { looksLikeJson } from './json.ts';
import type { UnpackedFile } from './unpack.ts';
import { tablesFromJson } from './world-json.ts';

/** A disc offers a dozen. The limit keeps a file that is nothing but look-alikes from taking minutes. */
const MOST_FINDS = 500;

/**
 * The runway's and the guns' points are landmarks: they are fixed, and lie at the far end of the tables from what
 * safety looks at. These two, which give their widths, are in the very first sector.
 */
const FIRST_LANDMARKS = [4, 97];

/** Tables that may or may not make a safe world. */
export interface Find {
  readonly world: World;
  readonly source: string;
  readonly file: UnpackedFile;
  /** Where in the file's bytes they lay. Absent if they were JSON. */
  readonly candidate?: Candidate;
  readonly isKnownRelease: boolean;
  readonly hasKnownCode: boolean;
  /** How much vouches for this reading of the bytes. 0 is nothing. */
  readonly evidence: number;
}

/** Each world in the files once, in its best reading: the known release first, and then in the files' order. */
export function findsIn(files: readonly UnpackedFile[]): Find[] {
  const finds: Find[] = [];
  let tried = 0;
  for (const file of files) {
    const world = looksLikeJson(file.bytes) && tablesFromJson(file.bytes);
    if (world && !(world instanceof InputError)) {
      const isKnownRelease = worldChecksum(world) === ORIGINAL_WORLD_CHECKSUM;
      finds.push({ world, file, source: file.source, isKnownRelease, hasKnownCode: false, evidence: 1 });
    }
    const best = new Map<number, Find>();
    for (const candidate of candidatesIn(file.bytes)) {
      if (++tried > MOST_FINDS) break;
      const find = weigh(candidate, file);
      // Readings that share the byte by which they were found are readings of one game.
      const place = candidate.side.placeOf(candidate.start + TABLE_PLACES.lineStartPointId[0]);
      if (find.evidence > (best.get(place)?.evidence ?? -1)) best.set(place, find);
    }
    finds.push(...[...best.values()].sort((a, b) => b.evidence - a.evidence));
  }
  const known = finds.filter((find) => find.isKnownRelease).sort((a, b) => b.evidence - a.evidence);
  return [...known, ...finds.filter((find) => !find.isKnownRelease)];
}

function weigh(candidate: Candidate, file: UnpackedFile): Find {
  const gameFile = fileOf(candidate);
  const world = tablesOf(gameFile);
  const isKnownRelease = worldChecksum(world) === ORIGINAL_WORLD_CHECKSUM;
  const hasKnownCode = hasOriginalCode(gameFile);
  const { isAligned, number } = candidate.side;
  const isSafe = worldErrors(world).length === 0;
  const astray = isSafe ? [...checkRunway(world), ...checkGuns(world)] : [];
  const hasLandmarks = isSafe && astray.length === 0;
  // Tracks of the wrong size can bring the lines to the listed place by chance, but not the first sector as well.
  const lacksFirstSector = FIRST_LANDMARKS.every((point) =>
    astray.some(({ kind, id }) => kind === 'point' && id === point),
  );
  const isListed = candidate.isListed && (number === undefined || !lacksFirstSector);
  // Each outweighs all that follow it.
  const signs = [hasKnownCode, isKnownRelease, isAligned && hasLandmarks, isAligned && isListed];
  const evidence = signs.reduce((sum, sign) => 2 * sum + Number(sign), 0);
  const source = `${printable(candidate.place)} ${file.source}`.trimStart();
  return { world, source, file, candidate, isKnownRelease, hasKnownCode, evidence };
}

/** True if it is the world that the file was meant to hold, and is safe to fly. */
export function isSound({ world, candidate, isKnownRelease, evidence }: Find): boolean {
  if (isKnownRelease) return true;
  return evidence > 0 && !(candidate && isCutShort(candidate)) && worldErrors(world).length === 0;
}
