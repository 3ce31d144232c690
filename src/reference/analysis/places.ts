// A place is a way into the game, such as `game.point`, `game.point.x` or `game.point.x.entry`.

import { ALL_FIELDS, type Shape } from '../../../engine/replay/index.ts';
import { TABLE_NAMES } from '../../../engine/world/index.ts';

export type Place = string;

export const GAME: Place = 'game';
const WORLD: Place = 'game.world';
const ENTRY = '.entry';

const VARIABLE_AT = new Map<Place, { name: string; shape: Shape }>([
  ...ALL_FIELDS.map((field) => [[GAME, ...field.path].join('.'), field] as const),
  ...TABLE_NAMES.map((name) => [`${WORLD}.${name}`, { name, shape: 'table' }] as const),
]);

function placesWithin(place: Place): Place[] {
  return [...VARIABLE_AT.keys()].filter((other) => `${other}.`.startsWith(`${place}.`));
}

/** Where a key leads from a place. If the key is known only at run time, that is every member. */
export function membersOf(place: Place, key: string | undefined): Place[] {
  const shape = VARIABLE_AT.get(place)?.shape;
  // A table's length is fixed, and so tells nothing about what it holds.
  if (shape) return shape === 'table' && key === 'length' ? [] : [place + ENTRY];
  if (key === undefined) return placesWithin(place);
  return placesWithin(`${place}.${key}`).length > 0 ? [`${place}.${key}`] : [];
}

/** A number is read by being named. Anything else is only a way to numbers, and can be passed about. */
export function isNumber(place: Place): boolean {
  return place.endsWith(ENTRY) || VARIABLE_AT.get(place)?.shape === 'number';
}

/** The flat names of all that is at a place. To pass on the whole game, or its world, is to touch none of it. */
export function variablesAt(place: Place): string[] {
  if (place === GAME || place === WORLD) return [];
  return placesWithin(place.replace(ENTRY, '')).flatMap((within) => VARIABLE_AT.get(within)?.name ?? []);
}
