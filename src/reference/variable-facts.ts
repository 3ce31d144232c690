// What a variable's page says beside its description: its width and its units.

import { formatCount, formatNumber } from '../../components/kit/format.ts';
import type { State, TableName } from '../../engine/game/index.ts';
import type { Field } from '../../engine/replay/index.ts';
import { ACORNSVILLE } from '../../engine/world/index.ts';
import type { Variable } from './variables.ts';

const COMPASS = { x: 'measured east', y: 'measured upwards', z: 'measured north' };

/** The state describes a vector once, so each of its members needs a word on which one it is. */
const COMPONENTS: Partial<Record<keyof State, Record<string, string>>> = {
  plane: COMPASS,
  velocity: COMPASS,
  object: COMPASS,
  rotation: { x: 'the pitch', y: 'the heading', z: 'the roll' },
  turn: { x: 'the pitch', y: 'the yaw', z: 'the roll' },
  velocityP: { x: 'towards the wing', y: 'towards the roof', z: 'towards the nose' },
  controlPosition: { 0: 'the elevator', 1: 'the rudder', 2: 'the ailerons' },
  point: { x: 'their x', y: 'their y', z: 'their z' },
  radarBuffer: { x: 'measured across', y: 'measured up the radar' },
};

export function componentNote({ path: [key, member] }: Field): string {
  const component = member === undefined ? undefined : COMPONENTS[key]?.[member];
  return component ? `This one is ${component}.` : '';
}

// biome-ignore format: one unit to a row
const UNITS: Record<string, readonly (keyof State | TableName)[]> = {
  'Feet': ['object', 'yLandingGear', 'xObjectLo', 'yObjectLo', 'zObjectLo', 'skillZoneLo'],
  '256ths of a foot': ['plane'],
  'Fours of feet': ['skillZoneSize'],
  'Units of 256 feet': ['distanceFromHit', 'maxLineDistance', 'maxObjDistance', 'xObjectHi', 'yObjectHi', 'zObjectHi', 'xGroupObjectHi', 'zGroupObjectHi', 'skillZoneHi'],
  'Feet, times a power of two': ['objectPoint'],
  'Mostly feet; pixels once projected': ['point'],
  'Feet a frame': ['alienSpeed'],
  '256ths of a foot a frame': ['velocityP'],
  '65536ths of a foot a frame': ['velocity'],
  '65536ths of a circle': ['rotation'],
  '256ths of a circle': ['previousCompass'],
  '256ths of an angle step a frame': ['turn'],
  '4096ths of 1 g': ['dyVelocity'],
  '65536ths, with the sign in bit 0': ['matrix1', 'matrix2', 'matrix3', 'matrix4'],
  'Frames': ['mainLoopCounter', 'axisChangeRate', 'axisKeyUsage', 'hitTimer', 'scoreDisplayTimer'],
  'Tens of points': ['score', 'highScore', 'pointsToAward'],
  '65ths of a tank': ['fuelLevel'],
  '16384ths of a unit of fuel': ['fuelUsed'],
  'Pixels': ['radarBuffer', 'canopy', 'lineBuffer1', 'lineBuffer2', 'dashboard', 'indicatorLines', 'xJoyCoord', 'yJoyCoord', 'rudderBar', 'thrustBar'],
  'Steps round the dial': ['altitudeMinutes'],
  'Line IDs': ['linesToShow', 'linesToHide'],
  'Point IDs': ['relatedPoints', 'lineStartPointId', 'lineEndPointId'],
  'Object IDs': ['alienObjectId', 'hitObjectId'],
  'The game’s own scale': ['controlPosition', 'thrust', 'slipRate', 'yFlapsLift', 'liftFactor', 'dragFactor', 'flapsLiftFactor'],
};

/** Flags, codes and counts have none. */
export function unitsOf({ field, table }: Variable): string {
  const key = field?.path[0] ?? table;
  return Object.keys(UNITS).find((units) => key && UNITS[units].includes(key)) ?? 'None';
}

export function entryCountOf({ field, table }: Variable): number {
  return table ? ACORNSVILLE[table].length : (field?.length ?? 1);
}

export function widthOf(variable: Variable): string {
  const { min = 0, max = 255, shape } = variable.field ?? {};
  const count = entryCountOf(variable);
  if (shape === 'canopy') return formatCount(count, 'byte');
  if (shape === 'strokes') return `Up to ${count} clipped lines of 7 bytes`;
  const bits = `${8 * Math.max(1, Math.ceil(Math.log2(max - Math.min(0, min) + 1) / 8))} bits${min < 0 ? ', signed' : ''}`;
  if (shape === 'list') return `Up to ${count} × ${bits}`;
  return count > 1 ? `${formatNumber(count)} × ${bits}` : bits;
}

/** The flight model's three factors and the dashboard's two bars are entries of the original's tables. */
export const ENTRY_WITHIN_SYMBOL: Record<string, number> = {
  liftFactor: 4,
  dragFactor: 5,
  flapsLiftFactor: 7,
  rudderBar: 1,
  thrustBar: 1,
};
