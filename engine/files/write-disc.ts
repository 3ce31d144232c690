// Puts a world into a copy of the reader's own game. Nothing on a disc has a checksum, and no length changes,
// so the tables are simply overwritten where they lie.

import type { TableName, World } from '../game/index.ts';
import { describeFinding, TABLE_NAMES, worldErrors } from '../world/index.ts';
import { findsIn, isSound } from './finds.ts';
import { type Candidate, TABLE_PLACES } from './game-file.ts';
import { InputError } from './input-error.ts';
import { type NamedFile, unpack } from './unpack.ts';
import { readWorld } from './world-file.ts';

const [, MOST_LINES] = TABLE_PLACES.lineStartPointId;

export interface WrittenDisc extends NamedFile {
  /** Where the game is, and so how it is started. A BBC Micro boots only the front of a disc. */
  readonly holder: 'front' | 'back' | 'file';
}

/**
 * A copy of the disc image in `disc`, out of any archive, with a world in place of its own. Throws an InputError if
 * the world is unsafe or does not fit, or if the game is not there.
 */
export function writeDisc(disc: Uint8Array, world: World, name = 'the file'): WrittenDisc {
  checkFitForDisc(world);
  const { image } = readWorld(disc, name);
  if (!image) throw new InputError('This is a world as JSON, with no game to write into. Use a disc image.');

  const bytes = Uint8Array.from(image.bytes);
  // A disc may hold the game twice, and there is no telling which copy it starts.
  const games = findsIn(unpack([image]))
    .filter(isSound)
    .flatMap(({ candidate }) => candidate ?? []);
  for (const game of games) overwrite(bytes, game, world);
  if (!readsBackAs(bytes, world)) {
    throw new InputError('The world did not read back from the copy. Use a plain .ssd or .dsd of the game.');
  }
  return { name: image.name, bytes, holder: holderOf(games) };
}

function holderOf(games: readonly Candidate[]): WrittenDisc['holder'] {
  if (games.every(({ place }) => place === '')) return 'file';
  return games.every(({ side }) => side.number === 1) ? 'back' : 'front';
}

/** Throws an InputError if no disc can take the world. */
export function checkFitForDisc(world: World): void {
  const [error] = worldErrors(world);
  if (error) throw new InputError(`The world breaks a safety rule. ${describeFinding(error)}`);
  const [lines] = world.numberOfLines;
  if (lines > MOST_LINES) {
    throw new InputError(
      `The world does not fit: it has ${lines} lines, and the game’s tables hold ${MOST_LINES}.`,
    );
  }
}

/** A line table may have entries to spare, or fewer than there is room for. */
function toWrite(world: World, table: TableName): Uint8Array {
  return world[table].subarray(0, TABLE_PLACES[table][1]);
}

function overwrite(image: Uint8Array, { side, start }: Candidate, world: World): void {
  for (const table of TABLE_NAMES) {
    const [offset] = TABLE_PLACES[table];
    // Each byte is placed by itself, since a table may run on to another track.
    for (const [index, byte] of toWrite(world, table).entries())
      image[side.placeOf(start + offset + index)] = byte;
  }
}

function readsBackAs(image: Uint8Array, world: World): boolean {
  const read = findsIn(unpack([{ name: '', bytes: image }])).find(isSound)?.world;
  return TABLE_NAMES.every((table) =>
    toWrite(world, table).every((byte, index) => read?.[table][index] === byte),
  );
}
