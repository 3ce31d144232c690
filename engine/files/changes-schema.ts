// What a step's `set` may hold. The engine's table of fields gives every range and length.

import * as v from 'valibot';
import type { World } from '../game/index.ts';
import { VIEW } from '../game/index.ts';
import type { Changes } from '../replay/index.ts';
import { FIELDS, type Field, isInRange, type Range } from '../replay/index.ts';
import { fields, isRecord, mustBe } from './schemas.ts';

type Schema = v.GenericSchema<unknown, unknown>;

const LISTS_OF_LINES = ['linesToShow', 'linesToHide'];

const COLUMN = numberIn({ min: VIEW.left, max: VIEW.right });
const ROW = numberIn({ min: VIEW.bottom, max: VIEW.top });
const SLOPE = numberIn({ min: 1, max: 255 });
const FLAGS = numberIn({
  min: 0,
  max: 3,
  also: [64, 128, 192].flatMap((high) => [0, 1, 2, 3].map((low) => high + low)),
});
const STROKE: Schema = v.pipe(
  exactly(7, v.unknown()),
  v.tuple([COLUMN, ROW, COLUMN, ROW, SLOPE, SLOPE, FLAGS]) as Schema,
);

export function changesSchema(world: World): v.GenericSchema<unknown, Changes> {
  const entries = FIELDS.map((field) => {
    const range = LISTS_OF_LINES.includes(field.name) && { min: 0, max: world.numberOfLines[0] - 1 };
    return [field.name, v.optional(fieldSchema({ ...field, ...range }))];
  });
  const hint = 'A step can set the fields that "inside-aviator replay --states" prints';
  return fields(Object.fromEntries(entries), hint) as v.GenericSchema<unknown, Changes>;
}

function fieldSchema(field: Field): Schema {
  const number = numberIn(field);
  switch (field.shape) {
    case 'number':
      return number;
    case 'table':
      return wholeOrByIndex(exactly(field.length, number), field.length, number);
    case 'list':
      return wholeOrByIndex(atMost(field.length, number), field.length, number);
    case 'strokes':
      return wholeOrByIndex(atMost(field.length, STROKE), field.length, STROKE);
    case 'canopy':
      return wholeOrByIndex(base64Of(field.length), field.length, number);
  }
}

function numberIn(range: Range): Schema {
  const { min, max, also = [] } = range;
  const main = min === max ? `${min}` : `a whole number from ${min} to ${max}`;
  return v.custom((value) => isInRange(range, value as number), mustBe([main, ...also].join(' or ')));
}

function exactly(length: number, entry: Schema): Schema {
  const message = mustBe(`a list of ${length}`);
  return v.pipe(v.array(entry, message), v.length(length, message));
}

function atMost(length: number, entry: Schema): Schema {
  const message = mustBe(`a list of at most ${length}`);
  return v.pipe(v.array(entry, message), v.maxLength(length, message));
}

function base64Of(length: number): Schema {
  const message = mustBe(`${length} bytes in base64`);
  return v.pipe(
    v.string(message),
    v.base64(message),
    v.check((text) => atob(text).length === length, message),
  );
}

/** An array can be replaced whole, or changed by an object from indexes to new entries. */
function wholeOrByIndex(whole: Schema, length: number, entry: Schema): Schema {
  const isIndex = (key: string): boolean => /^(0|[1-9]\d*)$/.test(key) && Number(key) < length;
  const index = v.pipe(
    v.string(),
    v.check(isIndex, `does not exist: the indexes run from 0 to ${length - 1}`),
  );
  const byIndex = v.record(index, entry);
  return v.lazy((value) => (isRecord(value) ? byIndex : whole));
}
