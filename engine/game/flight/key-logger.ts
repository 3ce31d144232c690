import type { Key, Keys } from '../keys.ts';

/** The six pairs of keys. The first three also number the controls that they move. */
export const Pair = {
  elevator: 0,
  rudder: 1,
  aileron: 2,
  throttle: 3,
  undercarriageOrBrakes: 4,
  flapsOrFire: 5,
} as const;

/** For each pair: −1 if its first key is held, +1 if only its second is, and otherwise 0. */
export type KeyLogger = readonly number[];

/**
 * Samples twelve keys, once in each frame, so that the whole flight model sees the same input.
 *
 * They are read in six pairs, by one small loop. That suits left and right, or more and less.
 *
 * Quirk: the four switches are paired too, and the first of a pair wins. You cannot fire while the flaps key is
 * down.
 *
 * @routine
 */
export function updateKeyLogger(keys: Keys): KeyLogger {
  return [
    readPair(keys, 'dive', 'climb'),
    readPair(keys, 'rudderLeft', 'rudderRight'),
    readPair(keys, 'rollLeft', 'rollRight'),
    readPair(keys, 'throttleDown', 'throttleUp'),
    readPair(keys, 'undercarriage', 'brakes'),
    readPair(keys, 'flaps', 'fire'),
  ];
}

function readPair(keys: Keys, first: Key, second: Key): number {
  if (keys.has(first)) return -1;
  return keys.has(second) ? 1 : 0;
}
