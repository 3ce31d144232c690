import type { Tone } from '../../kit/tone.ts';
import { ORIGIN, plus, turned, type Vec, vec } from '../../kit/vec.ts';
import { arrow, type Shape } from '../../kit/views/shapes.ts';

export const WORLD_AXES = ['east', 'up', 'north'] as const;
export const PLANE_AXES = ['right', 'roof', 'nose'] as const;

/** Three labelled arrows from one place, turned by the game's angles if they are given. */
export function axesAt(
  from: Vec,
  length: number,
  names: readonly string[],
  tone: Tone,
  term: string,
  rotation = ORIGIN,
): Shape[] {
  return [vec(length, 0, 0), vec(0, length, 0), vec(0, 0, length)].map((axis, index) => {
    const tip = plus(from, turned(axis, rotation));
    return arrow(from, tip, {
      tone,
      term,
      weight: 'fine',
      label: `${'xyz'[index]}: ${names[index]}`,
      labelAt: tip,
    });
  });
}
