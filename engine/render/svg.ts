import {
  BLACK,
  COLOURS,
  canopyPicture,
  PICTURE_SIZE,
  PIXEL_WIDTH,
  type Picture,
  type Screen,
  WHITE,
} from './picture.ts';

const WIDTH = PICTURE_SIZE * PIXEL_WIDTH;

/**
 * Path data for the pixels of one colour, or by default for all that are lit. Its units are columns and rows, and
 * each run of pixels is a level stroke: draw it with a stroke 1 wide, under `transform="scale(2 1)"`.
 */
export function picturePath(picture: Picture, colour?: number): string {
  if (colour === undefined)
    return picturePath(
      picture.map((pixel) => (pixel === BLACK ? BLACK : WHITE)),
      WHITE,
    );
  let path = '';
  // Moves are relative, which is shorter and compresses far better. A stroke runs along the middle of its row.
  let penColumn = 0;
  let penRow = -0.5;
  for (let start = picture.indexOf(colour); start >= 0; ) {
    const [row, column] = [Math.floor(start / PICTURE_SIZE), start % PICTURE_SIZE];
    let length = 1;
    while (column + length < PICTURE_SIZE && picture[start + length] === colour) length++;
    path += `m${column - penColumn} ${row - penRow}h${length}`;
    penColumn = column + length;
    penRow = row;
    start = picture.indexOf(colour, start + length);
  }
  return path;
}

/** A whole SVG document of the canopy in its frame. At a scale of 1 it is 320 by 160. */
export function canopySvg(screen: Screen, scale = 4): string {
  const picture = canopyPicture(screen);
  const paths = [...new Set(picture)]
    .filter((colour) => colour !== BLACK)
    .map((colour) => `<path stroke="${COLOURS[colour]}" d="${picturePath(picture, colour)}"/>`);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH * scale}" height="${PICTURE_SIZE * scale}" viewBox="0 0 ${WIDTH} ${PICTURE_SIZE}" shape-rendering="crispEdges">`,
    '<title>The view from the cockpit in Aviator</title>',
    `<rect width="${WIDTH}" height="${PICTURE_SIZE}" fill="${COLOURS[BLACK]}"/>`,
    `<g transform="scale(${PIXEL_WIDTH} 1)" fill="none">${paths.join('')}</g>`,
    '</svg>\n',
  ].join('\n');
}
