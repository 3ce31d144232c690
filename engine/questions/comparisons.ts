// The numbers that are shown with a verdict. A reader should be able to reach the verdict from them alone.

import type { Axis } from '../game/index.ts';
import type { Call } from '../trace/index.ts';

/** A true statement, such as "Feet east to object 3: 32,418 ≥ 32,000, its range". */
export interface Comparison {
  readonly label: string;
  readonly value: number;
  /** Left out for a count, which is compared with nothing. */
  readonly test?: {
    readonly relation: '<' | '≤' | '≥' | '>';
    readonly limit: number;
    /** What the limit is. */
    readonly of: string;
  };
}

export interface Evidence {
  readonly call?: Call;
  /** How the comparisons lead to the verdict, if there is more than one way to reach it. */
  readonly reasoning?: string;
  readonly comparisons: readonly Comparison[];
}

export function compare(
  label: string,
  value: number,
  relation: NonNullable<Comparison['test']>['relation'],
  limit: number,
  of: string,
): Comparison {
  return { label, value, test: { relation, limit, of } };
}

/** For each of the plane's axes, the words for a positive distance and for a negative one. */
export const FROM_PILOT: Readonly<Record<Axis, readonly [string, string]>> = {
  x: ['to the right', 'to the left'],
  y: ['above', 'below'],
  z: ['ahead', 'behind'],
};

/** The comparison that shows a value to need more than 16 bits, or none if it fits. */
export function overflowOf(label: string, value: number): Comparison[] {
  if (value < -32768) return [compare(label, value, '<', -32768, 'the least that fits')];
  return value > 32767 ? [compare(label, value, '>', 32767, 'the most that fits')] : [];
}
