import { maxIndex, minIndex, range } from 'd3-array';
import type { Spot } from '../vec.ts';

/** At most about `count` of the values, evenly spaced, each the greatest or least near it so that no spike is lost. */
export function thinOut(values: readonly number[], count: number): Spot[] {
  const stride = Math.ceil(values.length / (count / 2));
  return range(0, values.length, stride).flatMap((first) => {
    const stretch = values.slice(first, first + stride);
    const places = [...new Set([minIndex(stretch), maxIndex(stretch)])].sort((a, b) => a - b);
    return places.map((place) => ({ x: first + place, y: stretch[place] }));
  });
}
