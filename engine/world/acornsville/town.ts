// Acornsville: a street that runs east and west, with a long gabled hall to the south of it, and a church tower and
// an office block to the north. Walls can be seen from twice as far as roofs.

import { type Corner, type Edge, fan, loop, path, site, struts, type Zone } from './shapes.ts';

const [X, Z] = [1024, 832];
const [WALLS, ROOFS] = [120, 60];
const [SOUTH_KERB, NORTH_KERB] = [256, 576];

const at = site(34, [X, 0, Z], 125);

/** A building's plot, in feet from the anchor, and the heights of its walls and of its highest point. */
type Plot = readonly [west: number, south: number, east: number, north: number, eaves: number, top: number];

const HALL: Plot = [192, 0, 896, SOUTH_KERB, 128, 256];
const CHURCH: Plot = [128, NORTH_KERB, 256, 704, 256, 512];
const OFFICES: Plot = [576, NORTH_KERB, 896, 832, 192, 192];

/** The corners of a plot at some height: south-west, south-east, north-east, north-west. */
function storey([west, south, east, north]: Plot, y: number): Corner[] {
  return [at(west, y, south), at(east, y, south), at(east, y, north), at(west, y, north)];
}

/** Four upright edges, and the corners at the top of them for a roof to sit on. */
function walls(firstLine: number, plot: Plot): [Edge[], Corner[]] {
  const eaves = storey(plot, plot[4]);
  const uprights = storey(plot, 0).map((foot, index) => [foot, eaves[index]]);
  return [struts(firstLine, WALLS, uprights), eaves];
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
