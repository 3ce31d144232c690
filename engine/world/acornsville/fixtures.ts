// The horizon, the runway and the bullets. The engine places their points itself, so it is mostly their IDs that count.

import { type Corner, type CornerMaker, type Edge, loop, path, site, struts } from '../compiler/shapes.ts';

/** A point whose offset is never read. */
function placeholder(at: CornerMaker, id: number): Corner {
  return at(0, 0, 0, { id });
}

export function horizon(): Edge[] {
  const nowhere = site(0, [0, 0, 0], 0);
  return path(0, 0, [placeholder(nowhere, 31), placeholder(nowhere, 30)]);
}

/** The plane starts on the centre line, 1,024 feet from the south end. */
export function runway(): Edge[] {
  const at = site(1, [50789, 0, 17500], 125);
  const length = at(0, 0, 6144, { id: 2 });
  const width = at(256, 0, 0, { id: 4, scale: 6 });
  const dashes = [6, 8, 10, 12, 14, 16, 18].map((id) => [placeholder(at, id), placeholder(at, id + 1)]);
  return [...loop(1, 125, [placeholder(at, 1), length, placeholder(at, 3), width]), ...struts(5, 40, dashes)];
}

export function bullets(): Edge[] {
  const gunRange = 30;
  const [leftTail, leftHead, rightTail, rightHead] = [12, 13, 14, 15].map((object) =>
    site(object, [0, 0, 0], 0),
  );
  const trailLength = leftHead(0, 0, 256, { id: 96, scale: 8 });
  const gunGap = rightTail(20, 0, 0, { id: 97 });
  return struts(60, gunRange, [
    [placeholder(leftTail, 95), trailLength],
    [gunGap, placeholder(rightHead, 98)],
  ]);
}
