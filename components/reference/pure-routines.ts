// The routines that can take a reader's own arguments: ProjectPoint, and all that are not given the game. A link holds each argument
// under its name here, so the names are permanent. The limits are those of the bytes that the original uses.

import type { Vector } from '../../engine/game/index.ts';
import {
  add16x16Bit0,
  addScaled,
  checkLineDistance,
  checkObjDistance,
  clipBestEndOfLine,
  clipStartOfLine,
  divideScaled,
  forgetPoint,
  getHandVector,
  getTrailVectorStep,
  KEYS,
  multiply4x16,
  multiply8x8,
  multiply8x16,
  multiply16x16,
  multiply16x16Bit0,
  multiply16x16Mix,
  negate16Bit,
  PointStatus,
  projectAxisAngle,
  projectPoint,
  readPoint,
  scaleByAltitude,
  scaleDown,
  scaleSigned,
  scaleUp,
  sine16Bit,
  updateKeyLogger,
  writePoint,
} from '../../engine/game/index.ts';
import type { CallName } from '../../engine/replay/index.ts';
import type { Call } from '../../engine/trace/index.ts';
import { stateBefore, type Trace } from '../../engine/trace/index.ts';
import { blankGame } from '../kit/blank-game.ts';

export type Limits = readonly [min: number, max: number] | 'flag';

/** One argument, or an object of them. */
type Parameter = Limits | Readonly<Record<string, Limits>>;

interface PureRoutine {
  readonly run: (...args: never[]) => unknown;
  readonly parameters: Readonly<Record<string, Parameter>>;
}

const BYTE: Limits = [0, 255];
const WORD: Limits = [0, 65535];
const SIGNED: Limits = [-32768, 32767];
const PIXEL = { x: SIGNED, y: SIGNED };
const RATIO = { quotient: WORD, exponent: [-14, 16] } as const;

/** The first twelve keys are the ones that the key logger reads. */
const LOGGED_KEYS = KEYS.slice(0, 12);

/** ProjectPoint is given the number of a point, so the reader's x, y and z are first put into one. */
function projectAlone(point: Vector): { column: number; row: number; flags: string[] } {
  const game = blankGame();
  writePoint(game, 0, point);
  forgetPoint(game, 0);
  projectPoint(game, 0);
  const flags = Object.entries(PointStatus).flatMap(([name, bit]) => (game.pointStatus[0] & bit ? name : []));
  return { column: game.point.x[0], row: game.point.y[0], flags };
}

export const PURE_ROUTINES: Readonly<Record<string, PureRoutine>> = {
  ProjectPoint: { run: projectAlone, parameters: { point: { ...PIXEL, z: SIGNED } } },
  Multiply8x8: { run: multiply8x8, parameters: { a: BYTE, b: BYTE } },
  Multiply16x16: { run: multiply16x16, parameters: { a: WORD, b: WORD, bias: BYTE } },
  Multiply16x16Mix: { run: multiply16x16Mix, parameters: { value: SIGNED, factor: WORD, bias: BYTE } },
  Multiply16x16Bit0: { run: multiply16x16Bit0, parameters: { a: WORD, b: WORD } },
  Multiply4x16: { run: multiply4x16, parameters: { digit: [0, 15], factor: WORD, doubled: 'flag' } },
  Multiply8x16: { run: multiply8x16, parameters: { value: SIGNED, factor: BYTE } },
  Add16x16Bit0: { run: add16x16Bit0, parameters: { a: WORD, b: WORD } },
  Negate16Bit: { run: negate16Bit, parameters: { value: SIGNED } },
  Sine16Bit: { run: sine16Bit, parameters: { angle: WORD } },
  ProjectAxisAngle: { run: projectAxisAngle, parameters: { angle: WORD } },
  ScaleUp: { run: scaleUp, parameters: { value: [1, 65535] } },
  DivideScaled: { run: divideScaled, parameters: { numerator: WORD, divisor: [1, 32768] } },
  ScaleDown: { run: scaleDown, parameters: { x: RATIO, y: RATIO } },
  ScaleByAltitude: { run: scaleByAltitude, parameters: { value: SIGNED, height: WORD } },
  AddScaled: {
    run: addScaled,
    parameters: { target: [-32768, 65535], amount: [-128, 127], shift: [0, 15], subtract: 'flag' },
  },
  GetTrailVectorStep: { run: getTrailVectorStep, parameters: { tail: WORD, head: WORD } },
  CheckObjDistance: {
    run: checkObjDistance,
    parameters: { difference: [-(2 ** 23), 2 ** 23 - 1], limit: BYTE, bullet: 'flag' },
  },
  CheckLineDistance: { run: checkLineDistance, parameters: { point: { ...PIXEL, z: SIGNED }, limit: BYTE } },
  ClipBestEndOfLine: { run: clipBestEndOfLine, parameters: { start: PIXEL, end: PIXEL } },
  ClipStartOfLine: {
    run: clipStartOfLine,
    parameters: { anchor: PIXEL, course: { dx: [0, 32768], dy: [0, 32768], left: 'flag', down: 'flag' } },
  },
  GetHandVector: { run: getHandVector, parameters: { indicator: [0, 6], step: BYTE } },
  ScaleSigned: { run: scaleSigned, parameters: { value: [-128, 127], coarse: 'flag' } },
  UpdateKeyLogger: {
    run: (held: Record<string, boolean>) => updateKeyLogger(new Set(LOGGED_KEYS.filter((key) => held[key]))),
    parameters: { keys: Object.fromEntries(LOGGED_KEYS.map((key) => [key, 'flag'])) },
  },
} satisfies Partial<Record<CallName, PureRoutine>>;

/** Arguments with their objects opened out, under names such as `bias` and `start.x`. */
export type FlatArguments = Record<string, number | boolean>;

function isSingle(parameter: Parameter): parameter is Limits {
  return parameter === 'flag' || Array.isArray(parameter);
}

export function limitsOf(routine: string): [name: string, limits: Limits][] {
  return Object.entries(PURE_ROUTINES[routine].parameters).flatMap(([name, parameter]): [string, Limits][] =>
    isSingle(parameter)
      ? [[name, parameter]]
      : Object.entries(parameter).map(([key, limits]) => [`${name}.${key}`, limits]),
  );
}

export function flattenArguments(trace: Trace, call: Call): FlatArguments {
  const routine = call.name;
  const args =
    routine === 'ProjectPoint' ? [readPoint(stateBefore(trace, call), call.args[0] as number)] : call.args;
  const parameters = Object.keys(PURE_ROUTINES[routine].parameters);
  const entries = limitsOf(routine).map(([name]) => {
    const [parameter, key] = name.split('.');
    const argument = args[parameters.indexOf(parameter)];
    if (argument instanceof Set) return [name, argument.has(key)];
    return [name, key ? (argument as FlatArguments)[key] : argument];
  });
  return Object.fromEntries(entries);
}

export function runPure(routine: string, flat: FlatArguments): unknown {
  const { run, parameters } = PURE_ROUTINES[routine];
  const args = Object.entries(parameters).map(([name, parameter]) =>
    isSingle(parameter)
      ? flat[name]
      : Object.fromEntries(Object.keys(parameter).map((key) => [key, flat[`${name}.${key}`]])),
  );
  return run(...(args as never[]));
}
