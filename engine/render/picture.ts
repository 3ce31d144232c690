// What a player sees of the canopy: the top 160 rows of the screen, each of 160 pixels.
//
//   column 0   4                  155   159
//     row 0    ·   ·   ·   ·   ·   ·          the frame and its rivets, which never change
//     row 8    ┌────────────────────┐ y = 151
//              │      the view      │
//     row 159  └────────────────────┘ y = 0
//
// A pixel is twice as wide as it is tall.

import { PLANE_BYTES, VIEW, VIEW_SIZE } from '../game/index.ts';

export const PICTURE_SIZE = 160;
export const PIXEL_WIDTH = 2;

/** The BBC Micro's eight physical colours. Bits 0, 1 and 2 of a colour's number switch on red, green and blue. */
export const COLOURS = ['#000', '#f00', '#0f0', '#ff0', '#00f', '#f0f', '#0ff', '#fff'] as const;
export const BLACK = 0;
export const WHITE = 7;

/** The red, green and blue of each physical colour. */
export const PALETTE: readonly number[][] = COLOURS.map((_, colour) =>
  [1, 2, 4].map((gun) => (colour & gun ? 255 : 0)),
);

/** The part of a game's state that decides what is on show. */
export interface Screen {
  /** Plane 1 and then plane 2, each a bit to a pixel, top row first. */
  readonly canopy: ArrayLike<number>;
  /** The physical colour of each of the four logical colours. */
  readonly palette: ArrayLike<number>;
}

/** The physical colour of every pixel, row by row from the top. */
export type Picture = Uint8Array;

/** The row of the picture that shows the game's y, which counts upwards. It also turns a row back into a y. */
export function rowOf(y: number): number {
  return PICTURE_SIZE - 1 - y;
}

/** The view alone. Pass a palette of your own to see a hidden plane: [0, 7, 0, 7] shows plane 1. */
export function viewPicture(screen: Screen): Picture {
  return paintView(new Uint8Array(PICTURE_SIZE * PICTURE_SIZE), screen);
}

/** The view inside its frame. */
export function canopyPicture(screen: Screen): Picture {
  return paintView(framePicture(), screen);
}

/** The canopy's frame alone: two uprights, a top rail and twelve rivets. */
export function framePicture(): Picture {
  const picture = new Uint8Array(PICTURE_SIZE * PICTURE_SIZE);
  const paint = (left: number, topY: number, width: number, height: number): void => {
    for (let y = topY; y > topY - height; y--) {
      const start = rowOf(y) * PICTURE_SIZE + left;
      picture.fill(WHITE, start, start + width);
    }
  };
  for (const x of [3, 156]) paint(x, 143, 1, 144);
  paint(8, 152, 144, 1);
  for (const x of [0, 158]) for (const y of [25, 73, 121]) paint(x, y, 2, 4);
  for (const x of [19, 43, 67, 91, 115, 139]) paint(x, 159, 2, 4);
  return picture;
}

function paintView(picture: Picture, { canopy, palette }: Screen): Picture {
  for (let row = 0; row < VIEW_SIZE; row++) {
    const start = (rowOf(VIEW.top) + row) * PICTURE_SIZE + VIEW.left;
    picture.fill(palette[0], start, start + VIEW_SIZE);
    for (let column = 0; column < VIEW_SIZE; column += 8) {
      const byte = (row * VIEW_SIZE + column) >> 3;
      const ones = canopy[byte];
      const twos = canopy[PLANE_BYTES + byte];
      if (ones === 0 && twos === 0) continue;
      for (let bit = 0; bit < 8; bit++)
        picture[start + column + 7 - bit] = palette[((ones >> bit) & 1) + 2 * ((twos >> bit) & 1)];
    }
  }
  return picture;
}
