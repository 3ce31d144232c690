import { clamp, type Spot } from '../vec.ts';

/** The cell under the pointer, if the element that is listening is a grid of equal cells. */
export function cellUnder({ currentTarget, clientX, clientY }: MouseEvent, columns: number, rows = 1): Spot {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  return {
    x: clamp(Math.floor(((clientX - left) / width) * columns), 0, columns - 1),
    y: clamp(Math.floor(((clientY - top) / height) * rows), 0, rows - 1),
  };
}
