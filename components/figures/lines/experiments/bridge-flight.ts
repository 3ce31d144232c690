// The flight that most of the article's figures share, so that the reader learns its picture once.

import type { World } from '../../../../engine/game/index.ts';
import { LIST_CAPACITY } from '../../../../engine/game/index.ts';
import { integer, type NumberField } from '../../../kit/figure/fields.ts';

/** The frames before the first only let the lists catch up with a plane that was put down in mid-air. */
export const [FIRST_FRAME, LAST_FRAME] = [10, 239];

export function frameField(initial: number): NumberField {
  return integer(FIRST_FRAME, LAST_FRAME, initial);
}

export function lineField(initial: number): NumberField {
  return integer(0, LIST_CAPACITY.linesToShow - 1, initial);
}

/** A link can name a line that the world on show does not have. */
export function lineWithin(world: World, line: number): number {
  return Math.min(line, world.numberOfLines[0] - 1);
}
