import type { TableName, World } from '../game/index.ts';
import { TABLE_NAMES } from './table-names.ts';

/** A world's tables as plain arrays, as a world file holds them. */
export type WorldJson = Record<TableName, number[]>;

export function worldFromJson(json: WorldJson): World {
  return Object.fromEntries(TABLE_NAMES.map((name) => [name, Uint8Array.from(json[name])])) as Record<
    TableName,
    Uint8Array
  >;
}

export function worldToJson(world: World): WorldJson {
  return Object.fromEntries(TABLE_NAMES.map((name) => [name, [...world[name]]])) as WorldJson;
}
