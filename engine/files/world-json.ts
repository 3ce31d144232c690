// A world as JSON: an object from each table's name to a list of its bytes.

import * as v from 'valibot';
import type { World } from '../game/index.ts';
import { TABLE_NAMES, type WorldJson, worldFromJson, worldToJson } from '../world/index.ts';
import { InputError } from './input-error.ts';
import { parseJson } from './json.ts';
import { fields, mustBe, validate, wholeNumber } from './schemas.ts';

// Whether each table is the right length is the first of the rules for a world, so it is left to the checker.
const TABLE = v.array(wholeNumber(0, 255), mustBe('a list of bytes'));
const WORLD = fields(Object.fromEntries(TABLE_NAMES.map((name) => [name, TABLE])));

/** The tables in a JSON file, not yet checked against the rules. A fault is returned, as a zip may hold other JSON too. */
export function tablesFromJson(bytes: Uint8Array): World | InputError {
  try {
    return worldFromJson(validate(WORLD, parseJson(bytes), 'The world') as WorldJson);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The text of a world file, a table to a line. */
export function writeWorld(world: World): string {
  const lines = Object.entries(worldToJson(world)).map(
    ([name, bytes]) => `  "${name}": ${JSON.stringify(bytes)}`,
  );
  return `{\n${lines.join(',\n')}\n}\n`;
}
