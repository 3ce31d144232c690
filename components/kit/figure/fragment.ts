// A figure's state as the fragment of an address:
//
//   #figure=spawn&step=5&roll=30&world=1a2b3c4d&v=1
//
// The version comes last, so a link that has been cut short anywhere is known by its absence.

import { type Fields, type FieldValue, initialState, type StateOf } from './fields.ts';

const VERSION = '1';

export type LinkReading<F extends Fields> =
  | { readonly state: StateOf<F>; readonly world: string | undefined }
  | { readonly problem: 'damaged' | 'newer' };

function pairsIn(fragment: string): URLSearchParams {
  // Links pick up escaped ampersands from web pages, and punctuation from the end of a sentence.
  const tidy = fragment.replace(/^#/, '').replaceAll('&amp;', '&');
  return new URLSearchParams(tidy.replace(/(&v=\d+)(?:[.,;:!?)\]]|%20|%22|%3E)+$/, '$1'));
}

/** The ID of the figure that a fragment is for, if it is a figure's link at all. */
export function figureNamedIn(fragment: string): string | undefined {
  return pairsIn(fragment).get('figure') ?? undefined;
}

/** Every field is written, default or not, so that the link outlives a change of defaults. */
export function writeFragment(id: string, state: Record<string, FieldValue>, world?: string): string {
  const pairs = Object.entries({ figure: id, ...state, ...(world && { world }), v: VERSION });
  return `#${new URLSearchParams(pairs.map(([key, value]) => [key, String(value)]))}`;
}

/** Reads a link whole or not at all. A field that the link leaves out keeps its value in `start`. */
export function readFragment<F extends Fields>(
  fragment: string,
  fields: F,
  start = initialState(fields),
): LinkReading<F> {
  const { figure: _, v: version, world, ...values } = Object.fromEntries(pairsIn(fragment));
  if (version !== VERSION) return { problem: Number(version) > Number(VERSION) ? 'newer' : 'damaged' };
  const state: Record<string, FieldValue> = { ...start };
  for (const [key, text] of Object.entries(values)) {
    const value = Object.hasOwn(fields, key) ? fields[key].parse(text) : undefined;
    if (value === undefined) return { problem: 'damaged' };
    state[key] = value;
  }
  return { state: state as StateOf<F>, world };
}
