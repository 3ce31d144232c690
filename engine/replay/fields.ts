// The state under the original's flat names, as scenarios, digests and the variable pages know it.
// This table is the only place that says where each name lives, and which values it may be given.

import type { State } from '../game/index.ts';
import {
  CANOPY_BYTES,
  CONTROL_TRAVEL,
  DASHBOARD_BYTES,
  FULL_TANK,
  FULL_THROTTLE,
  INDICATOR_LINE_BYTES,
  LINE_BUFFER_CAPACITY,
  LINE_POINT_COUNT,
  LIST_CAPACITY,
  OBJECT_COUNT,
  POINT_COUNT,
  RELATED_POINTS_CAPACITY,
} from '../game/index.ts';

/** The values that a field, or each entry of it, may be given: a range, and perhaps a few more. */
export interface Range {
  readonly min: number;
  readonly max: number;
  readonly also?: readonly number[];
}

/** A table has a fixed length. A list, or a buffer of strokes, grows and shrinks. A `canopy` is two planes of pixels. */
export type Shape = 'number' | 'table' | 'list' | 'strokes' | 'canopy';

export interface Field extends Range {
  /** The original's name, such as `xPlane`. */
  readonly name: string;
  /** Where it is in a `State`, such as `['plane', 'x']`. */
  readonly path: readonly [keyof State] | readonly [keyof State, string | number];
  readonly shape: Shape;
  /** A table's length, the most that a list may hold, or 1 for a number. */
  readonly length: number;
}

const upTo = (max: number, ...also: number[]): Range => ({ min: 0, max, also });
const signedBits = (bits: number): Range => ({ min: -(2 ** (bits - 1)), max: 2 ** (bits - 1) - 1 });
const FLAG = upTo(1);
const BYTE = upTo(255);
const WORD = upTo(65535);
const LINE_ID = upTo(LIST_CAPACITY.linesToShow - 1);

function fields(names: readonly (keyof State)[], range: Range, length = 1, shape?: Shape): Field[] {
  return names.map((name) => ({
    name,
    path: [name],
    shape: shape ?? (length > 1 ? 'table' : 'number'),
    length,
    ...range,
  }));
}

/** `plane` becomes xPlane, yPlane and zPlane. */
function perAxis(name: keyof State, range: Range, length = 1, axes = 'xyz'): Field[] {
  const [field] = fields([name], range, length);
  return [...axes].map((axis) => ({
    ...field,
    name: axis + name[0].toUpperCase() + name.slice(1),
    path: [name, axis],
  }));
}

const CONTROLS = ['elevator', 'rudder', 'aileron'].map(
  (control, index): Field => ({
    name: `${control}Position`,
    path: ['controlPosition', index],
    shape: 'number',
    length: 1,
    min: CONTROL_TRAVEL.least,
    max: CONTROL_TRAVEL.greatest,
  }),
);

function byName(a: Field, b: Field): number {
  return a.name < b.name ? -1 : 1;
}

/** The fields that decide a flight, and that a scenario may set. They are sorted by name, as a digest needs them. */
export const FIELDS: readonly Field[] = [
  ...fields(['seed'], { min: 1, max: 2 ** 32 - 1 }),
  ...perAxis('plane', signedBits(32)),
  ...perAxis('rotation', WORD),
  ...perAxis('velocity', signedBits(24)),
  ...perAxis('velocityP', signedBits(16)),
  ...perAxis('turn', signedBits(24)),
  ...perAxis('point', signedBits(16), POINT_COUNT),
  ...perAxis('object', WORD, OBJECT_COUNT),
  ...perAxis('objectPoint', BYTE, LINE_POINT_COUNT),
  ...perAxis('radarBuffer', BYTE, 2, 'xy'),
  ...CONTROLS,
  ...fields(['dyVelocity', 'yFlapsLift'], signedBits(16)),
  ...fields(['slipRate'], signedBits(8)),
  ...fields(['onGround', 'pressingT', 'ucStatus', 'flapsStatus', 'brakesStatus', 'engineStatus'], FLAG),
  ...fields(['mainLoopCounter', 'liftFactor', 'dragFactor', 'flapsLiftFactor', 'yLandingGear'], BYTE),
  ...fields(['landingStatus', 'reached512ft', 'propellorStatus', 'firingStatus', 'gunSoundCounter'], BYTE),
  ...fields(['previousCompass', 'showRunwayDashes', 'gunSights', 'scoreDisplayTimer', 'alienSpeed'], BYTE),
  ...fields(['feedingStage', 'hitObjectId', 'hitTimer', 'distanceFromHit', 'pointsToAward'], BYTE),
  ...fields(['thrust'], upTo(FULL_THROTTLE)),
  ...fields(['fuelLevel'], upTo(FULL_TANK)),
  ...fields(['fuelUsed'], upTo(16383)),
  ...fields(['colourCycle'], { min: 15, max: 15, also: [240] }),
  ...fields(['themeStatus'], upTo(8, 255)),
  ...fields(['randomPointer'], upTo(10)),
  ...fields(['score', 'highScore'], upTo(9999)),
  ...fields(['axisChangeRate', 'axisKeyUsage'], BYTE, 3),
  ...fields(['pressingUFBS'], FLAG, 4),
  ...fields(['matrix1', 'matrix2', 'matrix3', 'matrix4'], WORD, 9),
  ...fields(['pointStatus'], BYTE, LINE_POINT_COUNT),
  ...fields(['objectStatus'], BYTE, OBJECT_COUNT),
  ...fields(['objectGroup'], upTo(31), 4),
  ...fields(['palette'], upTo(7), 4),
  ...fields(['alienSlot'], upTo(7, 254, 255), 4),
  ...fields(['alienObjectId'], { min: 16, max: 29, also: [255] }, 8),
  ...fields(['alienState'], upTo(28), 8),
  ...fields(['alienStatus'], BYTE, 4),
  ...fields(['randomNumbers'], BYTE, 11),
  ...fields(['linesToShow'], LINE_ID, LIST_CAPACITY.linesToShow, 'list'),
  ...fields(['linesToHide'], LINE_ID, LIST_CAPACITY.linesToHide, 'list'),
  ...fields(['relatedPoints'], upTo(LINE_POINT_COUNT - 1), RELATED_POINTS_CAPACITY, 'list'),
  ...fields(['damagedNibbles'], { min: 6, max: 7 }, 2, 'list'),
  ...fields(['lineBuffer1', 'lineBuffer2'], BYTE, LINE_BUFFER_CAPACITY, 'strokes'),
  ...fields(['canopy'], BYTE, CANOPY_BYTES, 'canopy'),
].sort(byName);

/** The dashboard's own memory. Nothing else reads it, so it has a digest of its own. */
export const DASHBOARD_FIELDS: readonly Field[] = [
  ...fields(['dashboard'], BYTE, DASHBOARD_BYTES, 'canopy'),
  ...fields(['indicatorLines'], BYTE, 8 * INDICATOR_LINE_BYTES),
  ...fields(['indicator0To6', 'indicator7To11', 'altitudeMinutes', 'thrustBar'], BYTE),
  ...fields(['xJoyCoord', 'yJoyCoord', 'rudderBar'], signedBits(8)),
].sort(byName);

/** Everything in a `State`. */
export const ALL_FIELDS: readonly Field[] = [...FIELDS, ...DASHBOARD_FIELDS];

const FIELD_BY_NAME = new Map(ALL_FIELDS.map((field) => [field.name, field]));

export function findField(name: string): Field | undefined {
  return FIELD_BY_NAME.get(name);
}

export function fieldNamed(name: string): Field {
  const field = findField(name);
  if (!field) throw new RangeError(`The state has no field called ${name}.`);
  return field;
}

export function isInRange({ min, max, also }: Range, value: number): boolean {
  return Number.isInteger(value) && ((value >= min && value <= max) || (also?.includes(value) ?? false));
}
