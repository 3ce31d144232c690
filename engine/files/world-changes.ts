// A made world as text: the checksum of its base, the bytes that differ from that, and the reader's names.
//
//   566666df.AXcUAXgW….W1siYnVp…
//
// The base itself is never in it, since that may be the original's. docs/workshop.md gives the format.

import * as v from 'valibot';
import type { World } from '../game/index.ts';
import {
  changedBytes,
  type Design,
  describeFinding,
  TABLE_NAMES,
  tidyName,
  withNames,
  worldChecksum,
  worldErrors,
  worldFromJson,
  worldToJson,
} from '../world/index.ts';
import { InputError } from './input-error.ts';
import { wholeNumber } from './schemas.ts';
import { MissingWorldError, whichWorld } from './which-world.ts';

/** A world that carries the text from which it can be made again. */
export interface MadeWorld extends Design {
  readonly made?: string;
}

const FORM = /^([\da-f]{8})\.([\w-]{0,8000})\.([\w-]{0,20000})$/;
const NAMES = v.array(
  v.strictTuple([
    v.pipe(v.string(), v.regex(/^[a-z\d-]{1,30}$/)),
    v.pipe(v.string(), v.transform(tidyName), v.nonEmpty()),
    v.array(wholeNumber(0, 199)),
  ]),
);

function damaged(): InputError {
  return new InputError('The changes that make this world are damaged.');
}

function encode(bytes: Iterable<number>): string {
  return btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

function decode(text: string): Uint8Array {
  return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
}

/** Undefined if the world is no different from its base. */
export function writeChanges(base: World, world: Design): string | undefined {
  const bytes = changedBytes(base, world).flatMap(({ table, index, now }) => [
    TABLE_NAMES.indexOf(table),
    index,
    now,
  ]);
  const names = (world.names ?? []).map(({ key, name, lines }) => [key, name, lines]);
  if (bytes.length + names.length === 0) return undefined;
  return [worldChecksum(base), encode(bytes), encode(new TextEncoder().encode(JSON.stringify(names)))].join(
    '.',
  );
}

export function madeOf(world: MadeWorld): string | undefined {
  return world.made;
}

/** The checksum of the world that some changes were made to, unless they are plainly damaged. */
export function baseChecksumOf(made: string): string | undefined {
  return FORM.exec(made)?.[1];
}

/** Throws a MissingWorldError if the base is not among the worlds. */
export function baseOf(made: string, worlds: readonly World[]): World {
  const checksum = baseChecksumOf(made);
  if (checksum === undefined) throw damaged();
  const base = worlds.find((world) => worldChecksum(world) === checksum);
  if (!base)
    throw new MissingWorldError(checksum, [...new Set(worlds.map(worldChecksum))], 'This was built on');
  return base;
}

function parts(made: string): [bytes: Uint8Array, names: v.InferOutput<typeof NAMES>] {
  const [, bytes, names] = made.split('.');
  try {
    return [decode(bytes), v.parse(NAMES, JSON.parse(new TextDecoder().decode(decode(names))))];
  } catch {
    throw damaged();
  }
}

/** Makes a world again from its base, which must be among those given. Throws an InputError unless it is safe to fly. */
export function readChanges(made: string, worlds: readonly World[]): MadeWorld {
  const world = worldFromJson(worldToJson(baseOf(made, worlds)));
  const [bytes, names] = parts(made);
  for (let at = 0; at < bytes.length; at += 3) {
    const [table, index, value] = bytes.subarray(at, at + 3);
    const entries = world[TABLE_NAMES[table]];
    if (value === undefined || entries?.[index] === undefined) throw damaged();
    entries[index] = value;
  }
  const [error] = worldErrors(world);
  if (error) throw new InputError(`The changes break a safety rule. ${describeFinding(error)}`);
  return {
    ...withNames(
      world,
      names.map(([key, name, lines]) => ({ key, name, lines })),
    ),
    made,
  };
}

/** The world of a flight: one of those given, or else made from one of them. */
export function worldOfFlight(
  worlds: readonly World[],
  checksum: string | undefined,
  made?: string,
): MadeWorld {
  const has = (wanted: string | undefined): boolean =>
    worlds.some((world) => worldChecksum(world) === wanted);
  if (made === undefined || (has(checksum) && !has(baseChecksumOf(made))))
    return whichWorld(worlds, checksum);
  const world = worlds.find((each) => madeOf(each) === made) ?? readChanges(made, worlds);
  if (checksum !== worldChecksum(world)) throw damaged();
  return world;
}
