// Only the build runs this. It is a file of its own so that pages are not sent the PNG's compressor.

import { type Picture, picturePng } from '../../../engine/render/index.ts';

/** The picture as it is in the HTML, behind a canvas that has yet to be painted. */
export function asBuilt(picture: Picture, palette: readonly number[][]): Record<string, string> {
  const png = btoa(String.fromCharCode(...picturePng(picture, 1, palette)));
  return { backgroundImage: `url(data:image/png;base64,${png})` };
}
