// The numbers in the prose of "Objects", worked out from the world's tables and by running the engine.

import { sum } from 'd3-array';
import { FIRST_CORNER } from '../../components/figures/objects/Chain.tsx';
import { MAX_DIGIT } from '../../components/figures/objects/experiments/offsets.ts';
import { SPIRE_TIP, townLayers, townOf } from '../../components/figures/objects/experiments/town.ts';
import { townCycles, turnTown } from '../../components/figures/objects/experiments/turning.ts';
import { minus } from '../../components/kit/vec.ts';
import { CELL, ObjectId } from '../../engine/game/index.ts';
import { ROUTINE_MEASUREMENTS } from '../../engine/trace/index.ts';
import { ACORNSVILLE, MAX_SCALE, pointOffset, TABLE_NAMES } from '../../engine/world/index.ts';

export const worldBytes = sum(TABLE_NAMES.map((name) => ACORNSVILLE[name].length));
export const town = {
  lines: townOf(ACORNSVILLE).lines.length,
  points: townOf(ACORNSVILLE).points.length,
  bytes: sum(townLayers(ACORNSVILLE).map(({ ids, tables }) => ids.length * tables.length)),
};

export const cable = { point: FIRST_CORNER };

export const cycles = {
  full: ROUTINE_MEASUREMENTS.SetPointCoords.cycles,
  cheap: ROUTINE_MEASUREMENTS.SetObjPointCoords.cycles,
  frame: ROUTINE_MEASUREMENTS.MainLoop.cycles,
  ...townCycles(ACORNSVILLE),
};

/** The most by which the two ways of placing the spire differ on any axis, at every tenth degree of heading. */
export const worstDisagreement = Math.max(
  ...Array.from({ length: 36 }, (_, step) => turnTown(ACORNSVILLE, 10 * step)).flatMap(({ tip, longWay }) =>
    Object.values(minus(tip, longWay)).map(Math.abs),
  ),
);

const { digits, scale, feet } = pointOffset(ACORNSVILLE, SPIRE_TIP);
export const spire = {
  digits,
  scale,
  step: 2 ** scale,
  feet,
  reach: MAX_DIGIT << scale,
};
export const coarsest = { scale: MAX_SCALE, step: 2 ** MAX_SCALE, reach: MAX_DIGIT << MAX_SCALE };
export const treeRange = ACORNSVILLE.maxObjDistance[ObjectId.firstGroup] * CELL;
