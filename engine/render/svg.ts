import { BLACK, COLOURS, PICTURE_SIZE, PIXEL_WIDTH, type Picture, WHITE } from './picture.ts';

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

/** A whole SVG document of a picture with any number of rows. */
export function pictureSvg(picture: Picture, scale: number, title: string): string {
  if (!Number.isFinite(scale) || scale <= 0)
    throw new RangeError(`An SVG's scale must be a number greater than 0, not ${scale}.`);
  const rows = picture.length / PICTURE_SIZE;
  const paths = [...new Set(picture)]
    .filter((colour) => colour !== BLACK)
    .map((colour) => `<path stroke="${COLOURS[colour]}" d="${picturePath(picture, colour)}"/>`);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH * scale}" height="${rows * scale}" viewBox="0 0 ${WIDTH} ${rows}" shape-rendering="crispEdges">`,
    `<title>${title}</title>`,
    `<rect width="${WIDTH}" height="${rows}" fill="${COLOURS[BLACK]}"/>`,
    `<g transform="scale(${PIXEL_WIDTH} 1)" fill="none">${paths.join('')}</g>`,
    '</svg>\n',
  ].join('\n');
}
