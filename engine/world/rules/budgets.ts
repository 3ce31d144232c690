// Rules 15 to 19: budgets. Whether lines really go missing depends on the flight, so these flag what the tables give away.

import { CELL, isTrail, LINE_BUFFER_CAPACITY, Line, type World } from '../../game/index.ts';
import {
  allLines,
  linesOfObject,
  objectPlaces,
  offsetFromAnchor,
  pointChain,
  pointsOfObject,
  usedPoints,
} from '../geometry.ts';
import { lineSegments } from '../segments.ts';
import { rangedObjects } from './chains.ts';
import { type Finding, finding, formatTriple } from './finding.ts';

/** The deepest chain in the original world. */
const USUAL_DEPTH = 6;

/** Rule 15: long chains fill `relatedPoints`, and then the engine stops looking for lines. */
export function* checkChainLengths(world: World): Generator<Finding> {
  for (const id of usedPoints(world)) {
    const depth = pointChain(world, id).length;
    if (depth > USUAL_DEPTH) {
      yield finding(
        15,
        { kind: 'point', id },
        `is at depth ${depth}, and chains over ${USUAL_DEPTH} crowd relatedPoints`,
      );
    }
  }
}

/** Rule 16: an object and the horizon, which takes two strokes, fit in a line buffer together. */
export function* checkStrokes(world: World): Generator<Finding> {
  for (const id of rangedObjects(world)) {
    const lines = linesOfObject(world, id).length;
    if (lines + 2 > LINE_BUFFER_CAPACITY) {
      const fault = `has ${lines} lines, and with the horizon a frame has room for ${LINE_BUFFER_CAPACITY}`;
      yield finding(16, { kind: 'object', id }, fault);
    }
  }
}

/** Rule 17: a line can appear while all of it is still ahead. */
export function* checkLineLengths(world: World): Generator<Finding> {
  for (const id of allLines(world).filter((line) => line > Line.lastDash && !isTrail(line))) {
    const [{ from, to }] = lineSegments(world, id);
    const length = Math.round(Math.hypot(from.x - to.x, from.y - to.y, from.z - to.z));
    const range = CELL * world.maxLineDistance[id];
    if (length > range) {
      yield finding(
        17,
        { kind: 'line', id },
        `is ${length} feet long, but both ends must come within ${range} feet`,
      );
    }
  }
}

/** Rule 18: range is measured to the anchor, so a shape should use up no more than half of it. */
export function* checkExtents(world: World): Generator<Finding> {
  for (const id of rangedObjects(world)) {
    const offsets = pointsOfObject(world, id).map((point) => offsetFromAnchor(world, point));
    const extent = Math.max(...offsets.flatMap(({ x, y, z }) => [x, y, z]));
    const range = CELL * world.maxObjDistance[id];
    if (2 * extent > range) {
      const fault = `reaches ${extent} feet from its anchor, over half its range of ${range}, so it will vanish early`;
      yield finding(18, { kind: 'object', id }, fault);
    }
  }
}

/** Rule 19: no two members of a group are in range together, since only one would be drawn. */
export function* checkGroups(world: World): Generator<Finding> {
  for (const id of rangedObjects(world)) {
    const cells = objectPlaces(world, id).map(({ x, z }) => [x >> 8, z >> 8]);
    const pairs = cells.flatMap((a, index) => cells.slice(index + 1).map((b) => [a, b]));
    const apart = 2 * world.maxObjDistance[id];
    const crowded = pairs.find(([a, b]) => a.every((cell, axis) => Math.abs(cell - b[axis]) < apart));
    if (crowded) {
      const places = crowded.map((place) => formatTriple(place.map((cell) => cell * CELL)));
      const fault = `stands near ${places.join(' and ')}, which can be in range together`;
      yield finding(19, { kind: 'object', id }, fault);
    }
  }
}
