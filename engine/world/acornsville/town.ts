// Acornsville: a street that runs east and west, with a long gabled hall to the south of it, and a church tower and
// an office block to the north. Walls can be seen from twice as far as roofs.

import { type Corner, type Edge, fan, loop, path, site, struts, type Zone } from '../compiler/shapes.ts';

const [X, Z] = [1024, 832];
const [WALLS, ROOFS] = [120, 60];
const [SOUTH_KERB, NORTH_KERB] = [256, 576];

const at = site(34, [X, 0, Z], 125);

/** A building's plot, in feet from the anchor, and the heights of its walls and of its highest point. */
type Plot = readonly [west: number, south: number, east: number, north: number, eaves: number, top: number];

const HALL: Plot = [192, 0, 896, SOUTH_KERB, 128, 256];
const CHURCH: Plot = [128, NORTH_KERB, 256, 704, 256, 512];
const OFFICES: Plot = [576, NORTH_KERB, 896, 832, 192, 192];

/** Four upright edges, and their tops for a roof to sit on: south-west, south-east, north-east and north-west. */
function walls(firstLine: number, [west, south, east, north, height]: Plot): [Edge[], Corner[]] {
  const feet = [at(west, 0, south), at(east, 0, south), at(east, 0, north), at(west, 0, north)];
  const uprights = feet.map((foot) => [foot, at(foot.at[0], height, foot.at[2], { parent: foot })]);
  return [struts(firstLine, WALLS, uprights), uprights.map(([, top]) => top)];
}

function hall(): Edge[] {
  const [uprights, [sw, se, ne, nw]] = walls(161, HALL);
  const [westGable, eastGable] = [at(192, 256, 128), at(896, 256, 128)];
  return [
    ...uprights,
    ...loop(165, ROOFS, [sw, se, eastGable, ne, nw, westGable]),
    ...path(171, ROOFS, [westGable, eastGable]),
  ];
}

function church(): Edge[] {
  const [uprights, eaves] = walls(172, CHURCH);
  return [...uprights, ...fan(176, WALLS, at(192, 512, 640), eaves)];
}

function offices(): Edge[] {
  const [uprights, eaves] = walls(180, OFFICES);
  return [...uprights, ...loop(184, ROOFS, eaves)];
}

export function town(): Edge[] {
  const kerbs = [SOUTH_KERB, NORTH_KERB].map((z) => [at(0, 0, z), at(1088, 0, z)]);
  return [...hall(), ...church(), ...offices(), ...struts([188, 123], ROOFS, kerbs)];
}

function zoneOf([west, south, east, north, , top]: Plot): Zone {
  return [
    [X + west, 0, Z + south],
    [east - west, top, north - south],
  ];
}

/** The street scores between the ends of the hall, up to the height of its ridge. */
const STREET: Plot = [192, SOUTH_KERB, 896, NORTH_KERB, 0, 256];

export const TOWN_ZONES: Zone[] = [HALL, CHURCH, OFFICES, STREET].map(zoneOf);
