import { BLACK, WHITE } from '../../../engine/render/index.ts';

const [RED, YELLOW, MAGENTA] = [1, 3, 5];

/** Ways to look at the same screen memory. Each gives a colour for the pixel values 0 to 3. */
export const PALETTES = {
  /** The machine's own, before the game changes it. */
  usual: [BLACK, RED, YELLOW, WHITE],
  one: [BLACK, WHITE, BLACK, WHITE],
  two: [BLACK, BLACK, WHITE, WHITE],
  oneInRed: [BLACK, RED, BLACK, RED],
  twoInYellow: [BLACK, BLACK, YELLOW, YELLOW],
  oneOverTwo: [BLACK, WHITE, MAGENTA, WHITE],
} as const;
