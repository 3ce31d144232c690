import fc from 'fast-check';
import { expect } from 'vitest';
import { InputError } from '../../../engine/files/input-error.ts';

export const SEEDED = { seed: 1983, numRuns: 200 };

/** Copies of the bytes with some overwritten, dropped or added, and perhaps cut short. */
export function mangled(bytes: Uint8Array) {
  const place = fc.noBias(fc.nat(bytes.length - 1));
  const edit = fc.tuple(place, fc.nat(2), fc.uint8Array({ maxLength: 2 }));
  return fc
    .tuple(fc.array(edit, { minLength: 1, maxLength: 6 }), fc.option(place, { freq: 2 }))
    .map(([edits, end]) => {
      let copy = Buffer.from(bytes);
      for (const [at, dropped, added] of edits)
        copy = Buffer.concat([copy.subarray(0, at), added, copy.subarray(at + dropped)]);
      return copy.subarray(0, end ?? undefined);
    });
}

/** The message with which some input is refused. */
export function refusal(read: () => unknown) {
  try {
    read();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return (error as Error).message;
  }
  return expect.unreachable('It was accepted');
}
