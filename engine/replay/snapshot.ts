import type { Game, State, Stroke, World } from '../game/index.ts';
import { powerOn } from '../game/index.ts';
import { contentsOf, holderOf, isIndexed, keyOf, type List, type Table } from './cells.ts';
import { ALL_FIELDS } from './fields.ts';
import { flattenStroke, unflattenStroke } from './flat-state.ts';

/** A state packed into three arrays, under 16 kB in all. It is for keeping in memory, and is no file format. */
export interface Snapshot {
  readonly bytes: Uint8Array;
  /** The tables of 16-bit numbers, and then each list after its length. */
  readonly words: Uint16Array;
  readonly numbers: Int32Array;
}

const BYTE_TABLES = ALL_FIELDS.filter((field) => isIndexed(field) && field.max <= 255);
const WORD_TABLES = ALL_FIELDS.filter((field) => isIndexed(field) && field.max > 255);
const NUMBERS = ALL_FIELDS.filter(({ shape }) => shape === 'number');
const LISTS = ALL_FIELDS.filter(({ shape }) => shape === 'list' || shape === 'strokes');
const STROKE_SIZE = 7;

function totalLength(tables: typeof ALL_FIELDS): number {
  return tables.reduce((total, { length }) => total + length, 0);
}

function pack<T extends Table>(state: State, tables: typeof ALL_FIELDS, packed: T): T {
  let offset = 0;
  for (const field of tables) {
    packed.set(contentsOf(state, field) as Table, offset);
    offset += field.length;
  }
  return packed;
}

function unpack(state: State, tables: typeof ALL_FIELDS, packed: Table): void {
  let offset = 0;
  for (const field of tables) {
    (contentsOf(state, field) as Table).set(packed.subarray(offset, offset + field.length));
    offset += field.length;
  }
}

export function takeSnapshot(state: State): Snapshot {
  const lists: number[] = [];
  for (const field of LISTS) {
    const list = contentsOf(state, field) as List;
    lists.push(
      list.length,
      ...(field.shape === 'strokes' ? (list as Stroke[]).flatMap(flattenStroke) : (list as number[])),
    );
  }
  const words = new Uint16Array(totalLength(WORD_TABLES) + lists.length);
  words.set(lists, totalLength(WORD_TABLES));
  return {
    bytes: pack(state, BYTE_TABLES, new Uint8Array(totalLength(BYTE_TABLES))),
    words: pack(state, WORD_TABLES, words),
    numbers: new Int32Array(NUMBERS.map((field) => contentsOf(state, field) as number)),
  };
}

export function restoreSnapshot(world: World, { bytes, words, numbers }: Snapshot): Game {
  const game = powerOn(world, 1);
  unpack(game, BYTE_TABLES, bytes);
  unpack(game, WORD_TABLES, words);
  for (const [index, field] of NUMBERS.entries())
    holderOf(game, field)[keyOf(field)] = field.min < 0 ? numbers[index] : numbers[index] >>> 0;
  let offset = totalLength(WORD_TABLES);
  const next = (): number => words[offset++];
  for (const field of LISTS) {
    const list = contentsOf(game, field) as List;
    for (let left = next(); left > 0; left--) {
      list.push(
        field.shape === 'strokes' ? unflattenStroke(Array.from({ length: STROKE_SIZE }, next)) : next(),
      );
    }
  }
  return game;
}

/** A game that can be played on, or kept, without disturbing the first. */
export function copyGame(game: Game): Game {
  const copy = powerOn(game.world, game.seed);
  for (const field of ALL_FIELDS) {
    const contents = contentsOf(game, field);
    if (isIndexed(field)) (contentsOf(copy, field) as Table).set(contents as Table);
    else holderOf(copy, field)[keyOf(field)] = typeof contents === 'number' ? contents : contents.slice();
  }
  copy.hiddenThisFrame = game.hiddenThisFrame.slice();
  copy.events = game.events.slice();
  copy.sounds = game.sounds.slice();
  return copy;
}
