// The four aliens are one arrowhead at different stages, with its blunt end towards the town. Each hangs from a
// root point beside its weak spot, which ends no line.

import { BODY_OFFSET, SMALLEST_FEEDER_SCALE } from '../../game/index.ts';
import { type Corner, type Edge, fan, loop, path, site } from '../compiler/shapes.ts';

const FULL_GROWN_SCALE = 5;

/** Makes an alien's corners, numbered in turn. A step is one digit at the alien's scale, counted from where it stands. */
type Limb = (x: number, y: number, z: number) => Corner;

function body(
  object: number,
  range: number,
  rootId: number,
  firstId: number,
  scale: number,
  inset = 0,
): Limb {
  const at = site(object, [0, 0, 0], range);
  const step = 2 ** scale;
  const root = BODY_OFFSET - inset * step;
  const parent = at(root, 0, root, { id: rootId });
  let id = firstId;
  // A feeder grows by having its scale raised, so that must start where the engine expects.
  const pinned = inset ? undefined : scale;
  return (x, y, z) =>
    at(BODY_OFFSET + x * step, y * step, BODY_OFFSET + z * step, { id: id++, parent, scale: pinned });
}

function arrowhead(limb: Limb): Corner[] {
  return [limb(0, 0, 8), limb(8, 0, 0), limb(14, 0, 14)];
}

/** The arrowhead with a hump over its weak spot. */
function wedge(firstLine: number, base: Corner[], hump: Corner): Edge[] {
  return [...loop(firstLine, 100, base), ...fan(firstLine + 3, 100, hump, base)];
}

function feeder(object: number, firstLine: number, rootId: number): Edge[] {
  const limb = body(object, 90, rootId, rootId + 1, SMALLEST_FEEDER_SCALE);
  return wedge(firstLine, arrowhead(limb), limb(4, 5, 4));
}

/** A full-grown feeder that has sprouted two bent feelers. Its root is set back, to leave room for them. */
function attacker(): Edge[] {
  const limb = body(33, 90, 192, 193, FULL_GROWN_SCALE, 4);
  const [base, hump] = [arrowhead(limb), limb(4, 5, 4)];
  return [
    ...wedge(151, base, hump),
    ...path(157, 100, [hump, limb(0, 9, 5), limb(-4, 7, 5)]),
    ...path(159, 100, [hump, limb(5, 9, 0), limb(5, 7, -4)]),
  ];
}

export function aliens(): Edge[] {
  const dormant = loop(135, 25, arrowhead(body(30, 25, 181, 178, SMALLEST_FEEDER_SCALE)));
  return [...dormant, ...feeder(31, 138, 182), ...feeder(32, 144, 187), ...attacker()];
}
