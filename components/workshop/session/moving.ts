// Moving a point, which the views know by its place on the map and the model by its distance from an anchor.

import type { Axis } from '../../../engine/game/index.ts';
import type { WorldEdit } from '../../../engine/world/index.ts';
import { offsetFromAnchor, pointOffset } from '../../../engine/world/index.ts';
import { ORIGIN, plus, type Vec } from '../../kit/vec.ts';
import { attempt, commit, message, work } from './work.ts';

const LONGEST_STEP = 1024;
const AT_THE_ANCHOR =
  'No offset can be negative, so a point cannot go west of its anchor, south of it or below it.';

export function shifting(point: number, by: Vec): WorldEdit {
  return { type: 'movePoint', point, to: plus(offsetFromAnchor(work.peek().world, point), by) };
}

/** Moves a point to the next place along an axis that can be stored, which may be more than one of its steps away. */
export function nudge(point: number, axis: Axis, sign: number): void {
  const { world } = work.peek();
  const from = offsetFromAnchor(world, point)[axis];
  for (let step = 2 ** pointOffset(world, point).scale; step <= LONGEST_STEP; step *= 2) {
    const moved = attempt(shifting(point, { ...ORIGIN, [axis]: sign * step }));
    if (!moved) return;
    if (sign * (offsetFromAnchor(moved, point)[axis] - from) > 0) {
      commit(moved, `point ${point}`);
      return;
    }
  }
  message.value = { text: sign < 0 && from === 0 ? AT_THE_ANCHOR : 'Its digit can go no further that way.' };
}
