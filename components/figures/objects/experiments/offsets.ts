// The designer's side of the tables: fitting an offset into three digits and a scale. The game only ever reads them.

import type { World } from '../../../../engine/game/index.ts';
import { mapAxes, type Vector } from '../../../../engine/game/index.ts';
import { MAX_SCALE, type Offset } from '../../../../engine/world/index.ts';
import { clamp } from '../../../kit/vec.ts';

export const MAX_DIGIT = 15;

/** Rounds an offset to the finest grid on which all three of its digits fit. */
export function snap(feet: Vector): Offset {
  let scale = 0;
  while (scale < MAX_SCALE && Math.round(Math.max(feet.x, feet.y, feet.z) / 2 ** scale) > MAX_DIGIT) scale++;
  const digits = mapAxes(feet, (length) => clamp(Math.round(length / 2 ** scale), 0, MAX_DIGIT));
  return { digits, scale, feet: mapAxes(digits, (digit) => digit << scale) };
}

/** An offset's entries in `xObjectPoint`, `yObjectPoint` and `zObjectPoint`. */
export function bytesOf({ digits: { x, y, z }, scale }: Offset): number[] {
  return [x, y, 16 * scale + z];
}

export function storeOffset(world: World, point: number, offset: Offset): void {
  [world.xObjectPoint[point], world.yObjectPoint[point], world.zObjectPoint[point]] = bytesOf(offset);
}
