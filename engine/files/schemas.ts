// Valibot schemas that forgive letter case, and whose messages read as the end of a sentence about a place.

import * as v from 'valibot';
import { InputError, printable } from './input-error.ts';

/** Returns the value as the schema shapes it, or throws its first fault, as in "steps[3].passes must be…". */
export function validate<T>(schema: v.GenericSchema<unknown, T>, value: unknown, whole: string): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [{ path = [], message }] = result.issues;
  const place = path.map(({ key }) => (/^\d+$/.test(`${key}`) ? `[${key}]` : `.${key}`)).join('');
  throw new InputError(`${printable(place.replace(/^\./, '')) || whole} ${message}.`);
}

/** A message for a value that is not what it should be. */
export function mustBe(expected: string): (issue: { input: unknown }) => string {
  return ({ input }) => `must be ${expected}, not ${show(input)}`;
}

function show(value: unknown): string {
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (isRecord(value)) return 'an object';
  return typeof value === 'string' ? `"${printable(value, 40)}"` : String(value);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function wholeNumber(min: number, max: number): v.GenericSchema<unknown, number> {
  const isLegal = (value: unknown): boolean =>
    Number.isInteger(value) && min <= Number(value) && Number(value) <= max;
  return v.custom<number>(isLegal, mustBe(`a whole number from ${min} to ${max}`));
}

/** Finds the proper spelling of a name that is written in any letter case. */
function speller<Name extends string>(names: readonly Name[]): (name: string) => Name | undefined {
  const spellings = new Map(names.map((name) => [name.toLowerCase(), name]));
  return (name) => spellings.get(name.toLowerCase());
}

/** One of some names, in any letter case. */
export function oneOf<Name extends string>(names: readonly Name[]): v.GenericSchema<unknown, Name> {
  const spell = speller(names);
  return v.pipe(
    v.unknown(),
    v.transform((name) => (typeof name === 'string' && spell(name)) || name),
    v.picklist(names, mustBe(`one of ${names.join(', ')}`)),
  );
}

/** An object with these fields and no others, their names in any letter case. */
export function fields<Entries extends v.ObjectEntries>(
  entries: Entries,
  hint = `The fields are ${Object.keys(entries).join(', ')}`,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const spell = speller(Object.keys(entries));
  return v.pipe(
    v.custom<Record<string, unknown>>(isRecord, mustBe('an object')),
    v.rawTransform(({ dataset, addIssue }) => {
      const respelt: Record<string, unknown> = {};
      for (const [written, value] of Object.entries(dataset.value)) {
        const name = spell(written);
        if (name !== undefined && !(name in respelt)) {
          respelt[name] = value;
          continue;
        }
        addIssue({
          message: name ? `has "${name}" twice` : `has an unknown field ${show(written)}. ${hint}`,
        });
        break;
      }
      return respelt;
    }),
    v.object(entries, 'is missing'),
  );
}

const notAChecksum = mustBe('a world’s checksum, which is eight hex digits in quotes');

export const CHECKSUM = v.pipe(
  v.string(notAChecksum),
  v.regex(/^[\da-f]{8}$/i, notAChecksum),
  v.toLowerCase(),
);
