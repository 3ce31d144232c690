// The rules that readers ask about first. Each is a slider, and each of its stops is an edit like any other.

import { range } from 'd3-array';
import { CELL, GRAVITY, Lift, Line, MUZZLE_SPEED, type World } from '../../../engine/game/index.ts';
import { formatFeet, formatPercent } from '../../kit/format.ts';

export interface Rule {
  readonly label: string;
  /** The declaration that it edits. */
  readonly name: string;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  /** What the game has. */
  original(world: World): number;
  text(value: number): string;
  format(value: number): string;
}

export const RULES: readonly Rule[] = [
  {
    label: 'Gun range',
    name: 'isPointInRange',
    min: 1,
    max: 100,
    step: 1,
    original: (world) => world.maxLineDistance[Line.leftTrail],
    text: (cells) => `export function isPointInRange(game: Game, point: number, line: number): boolean {
  const cells = isTrail(line) ? ${cells} : game.world.maxLineDistance[line];
  return checkLineDistance(readPoint(game, point), cells);
}`,
    format: (cells) => formatFeet(CELL * cells),
  },
  {
    label: 'Muzzle speed',
    name: 'MUZZLE_SPEED',
    min: 0,
    // With the plane's own speed added, it must fit in a byte.
    max: 205,
    step: 5,
    original: () => MUZZLE_SPEED,
    text: (speed) => `export const MUZZLE_SPEED = ${speed};`,
    format: (speed) => `${speed} ft a frame`,
  },
  {
    label: 'Gravity',
    name: 'GRAVITY',
    min: 0,
    max: 3 * GRAVITY,
    step: GRAVITY / 8,
    original: () => GRAVITY,
    text: (force) => `export const GRAVITY = ${force};`,
    format: (force) => formatPercent(force, GRAVITY),
  },
  {
    label: 'Lift',
    name: 'Lift',
    // It is a byte, and must stay above that of a stalled wing.
    min: 48,
    max: 252,
    step: 12,
    original: () => Lift.flying,
    text: (factor) => `export const Lift = { flying: ${factor}, stalled: ${Lift.stalled} } as const;`,
    format: (factor) => formatPercent(factor, Lift.flying),
  },
];

/** Where a slider stands, given the edit of its declaration. Undefined if no stop has that text. */
export function settingOf(rule: Rule, world: World, text: string | undefined): number | undefined {
  if (text === undefined) return rule.original(world);
  return range(rule.min, rule.max + 1, rule.step).find((value) => rule.text(value) === text);
}
