// The changes that can be made to a model. Each chooses its own IDs, or throws a Refusal.

import {
  CELL,
  clamp,
  isGroup,
  isTrail,
  Line,
  minus,
  ObjectId,
  type Vector,
  type World,
} from '../../game/index.ts';
import { alienExplodedAt } from '../aliens.ts';
import { AXES } from '../axes.ts';
import { skillZones } from '../boxes.ts';
import type { Cell, Triple } from '../compiler/shapes.ts';
import { isRunwayPoint, isSpareLine, objectPlaces, offsetFromAnchor, pointOffset } from '../geometry.ts';
import { isSceneryObject, type ModelLine, type ModelPoint, type WorldModel } from './model.ts';
import { READY_SHAPES, type ShapeName } from './ready-shapes.ts';
import { Refusal, Shortage } from './refusal.ts';
import { sparesOf } from './spares.ts';

/** A model that is being changed, and the world that it was read from. */
export interface Bench {
  readonly world: World;
  readonly model: WorldModel;
}

const LAST_FOOT = 65535;
const NEW_RANGE = 100;
/** In cells. A signed 16-bit coordinate is never out of any greater range. */
export const LONGEST_SHOT = 127;

function onMap({ x, y, z }: Vector): Triple {
  const whole = (feet: number): number => clamp(Math.round(feet), 0, LAST_FOOT);
  return [whole(x), whole(y), whole(z)];
}

function sceneryPoint({ model }: Bench, point: number): ModelPoint {
  if (point in model.points) return model.points[point];
  if (isRunwayPoint(point))
    throw new Refusal(
      'The game builds the runway itself, to match the tarmac, so its lines and points must stay.',
    );
  throw new Refusal(
    'The game knows the horizon, the bullets and the aliens by their numbers, so their lines and points must stay.',
  );
}

function take({ world }: Bench, kind: 'lines' | 'points', count: number): number[] {
  const spare = sparesOf(world)[kind];
  if (spare.length < count)
    throw new Shortage(
      `There are not enough spare ${kind}: this needs ${count}, and the world has ${spare.length}.`,
    );
  return spare.slice(0, count);
}

/** Returns the new object and its lines. */
export function build(bench: Bench, shape: ShapeName, at: Vector): { object: number; lines: number[] } {
  const { model, world } = bench;
  const [object] = sparesOf(world).objects;
  if (object === undefined)
    throw new Refusal(
      'No object is spare. Give up something that you built, or the lake, or part of the river.',
    );
  const ready = READY_SHAPES[shape];
  const [lines, points] = [
    take(bench, 'lines', ready.lines.length),
    take(bench, 'points', ready.points.length),
  ];
  model.objects[object] = { object, anchor: onMap(at), range: NEW_RANGE };
  for (const [index, point] of points.entries()) model.points[point] = { object, at: ready.points[index] };
  for (const [index, [from, to]] of ready.lines.entries())
    model.lines[lines[index]] = { ends: [points[from], points[to]], range: NEW_RANGE };
  return { object, lines };
}

/** Moves an object's anchor, or one of a group's places. The boxes that the plane can crash into go with it. */
export function moveObject({ model, world }: Bench, object: number, place: number, to: Vector): void {
  if (!isSceneryObject(object) && object !== ObjectId.runway)
    throw new Refusal('The game moves the bullets and the aliens itself.');
  const site = model.objects[object];
  const from = objectPlaces(world, object).at(place) ?? objectPlaces(world, object)[0];
  const anchor = onMap(to);
  if (site.places) {
    const cell: Cell = [anchor[0] >> 8, anchor[2] >> 8];
    const places = site.places.map((each) =>
      each[0] === from.x >> 8 && each[1] === from.z >> 8 ? cell : each,
    );
    model.objects[object] = { ...site, places };
    return;
  }
  model.objects[object] = { ...site, anchor };
  for (const [index, zone] of skillZones(world).entries()) {
    const [x, y, z] = AXES.map((axis, along) => (zone.min[axis] + anchor[along] - from[axis]) & LAST_FOOT);
    if (zone.object === object) model.zones[index] = [[x, y, z], model.zones[index][1]];
  }
}

/** An alien grows and explodes by its parent and its scale, so only the digits may change. */
function moveAlienPoint({ model, world }: Bench, point: number, to: Vector): void {
  const { digits, scale } = pointOffset(world, point);
  const shift = minus(to, offsetFromAnchor(world, point));
  for (const axis of AXES) {
    const digit = clamp(digits[axis] + Math.round(shift[axis] / 2 ** scale), 0, 15);
    model.tables[`${axis}ObjectPoint`][point] += digit - digits[axis];
  }
}

/** `to` is in feet from the anchor. */
export function movePoint(bench: Bench, point: number, to: Vector): void {
  if (alienExplodedAt(point) !== undefined) moveAlienPoint(bench, point, to);
  else sceneryPoint(bench, point).at = onMap(to);
}

function drawnLines({ model }: Bench): ModelLine[] {
  return model.lines.filter(({ ends: [start, end], range }) => start !== end || range > 0);
}

/** Draws a line to another point, or to a new one so many feet from the same anchor. Returns the line. */
export function addLine(bench: Bench, from: number, to: number | Vector): number {
  const { object } = sceneryPoint(bench, from);
  const beside = drawnLines(bench).filter(({ ends }) => ends.includes(from));
  if (typeof to === 'number') {
    const other = sceneryPoint(bench, to).object;
    if (beside.some(({ ends }) => ends.includes(to)) || to === from)
      throw new Refusal('Those points are joined already.');
    if (other !== object && (isGroup(other) || isGroup(object)))
      throw new Refusal('A shape that stands in several places cannot be joined to another.');
  }
  const [line] = take(bench, 'lines', 1);
  const [end] = typeof to === 'number' ? [to] : take(bench, 'points', 1);
  if (typeof to !== 'number') bench.model.points[end] = { object, at: onMap(to) };
  bench.model.lines[line] = { ends: [from, end], range: beside[0]?.range || NEW_RANGE };
  return line;
}

/** Gives up some lines, and any points that are left with none, since a point that ends no line is not safe. */
export function removeLines(bench: Bench, lines: readonly number[]): void {
  const { model, world } = bench;
  for (const line of lines) for (const end of model.lines[line].ends) sceneryPoint(bench, end);
  for (const line of lines) model.lines[line] = { ends: [0, 0], range: 0 };
  const ends = drawnLines(bench).flatMap((line) => line.ends);
  for (const point of Object.keys(model.points).map(Number))
    if (!ends.includes(point)) delete model.points[point];

  // Looking at a group's point can move the group on, so spare lines wait somewhere quieter.
  const rest = ends.find((end) => end in model.points && !isGroup(model.points[end].object));
  if (rest === undefined)
    throw new Refusal('Spare lines need a point to wait at, so one piece of fixed scenery must stay.');
  for (const [line, each] of model.lines.entries()) {
    const isSpare = lines.includes(line) || isSpareLine(world, line);
    if (isSpare && !(each.ends[0] in model.points)) each.ends = [rest, rest];
  }
}

/** Takes away the boxes that decide crashes and stunts at the bridge or the town. */
export function removeZones({ model, world }: Bench, object: number): void {
  for (const [index, zone] of skillZones(world).entries())
    if (zone.object === object) model.zones[index] = [model.zones[index][0], [0, 0, 0]];
}

/** The line whose `maxLineDistance` decides when this one is seen, if any does. */
export function rangingLine(line: number): number | undefined {
  if (isTrail(line)) return Line.leftTrail;
  if (line > Line.lastDash) return line;
  return line >= Line.firstDash ? Line.dashRange : undefined;
}

export function setLineRange({ model, world }: Bench, lines: readonly number[], cells: number): void {
  if (lines.some(isTrail) && Math.round(cells) > LONGEST_SHOT)
    throw new Refusal(
      `The guns can reach ${(LONGEST_SHOT * CELL).toLocaleString('en')} feet at most. Beyond that a shot is never out of range, and they cannot fire again until it hits something.`,
    );
  for (const line of lines.flatMap((each) => rangingLine(each) ?? [])) {
    if (!isSpareLine(world, line)) model.lines[line].range = clamp(Math.round(cells), 1, CELL - 1);
  }
}

export function setObjectRange({ model }: Bench, object: number, cells: number): void {
  if (cells > 128)
    throw new Refusal(
      'Nothing can be seen from beyond 32,768 feet, which is half the map. It would appear on the opposite side.',
    );
  model.objects[object] = { ...model.objects[object], range: Math.max(1, Math.round(cells)) };
}
