import type { World } from '../../../../engine/game/index.ts';
import {
  anchorOf,
  ObjectId,
  Point,
  processLine,
  readPoint,
  setObjPointCoords,
  setPointCoords,
  writePoint,
} from '../../../../engine/game/index.ts';
import { ROUTINE_MEASUREMENTS } from '../../../../engine/trace/index.ts';
import { lineEnds, offsetFromAnchor } from '../../../../engine/world/index.ts';
import { blankCopy, type Pose, posed } from '../../../kit/survey.ts';
import { minus, plus, toAngle, type Vec, vec } from '../../../kit/vec.ts';
import { SPIRE_TIP, townOf } from './town.ts';

/** The town in the plane's frame, as the engine places it. */
export interface TurnedTown {
  readonly pose: Pose;
  readonly lines: Vec[][];
  readonly anchor: Vec;
  readonly offset: Vec;
  readonly tip: Vec;
  /** The tip again, had it been given a place on the map and turned like an anchor. */
  readonly longWay: Vec;
}

/** What it costs to turn all the town's corners, in 6502 cycles, going by each routine's typical time. */
export function townCycles(world: World): { longWay: number; byOffsets: number } {
  const { SetPointCoords, SetObjPointCoords } = ROUTINE_MEASUREMENTS;
  const corners = townOf(world).points.length;
  return {
    longWay: corners * SetPointCoords.cycles,
    byOffsets: SetPointCoords.cycles + corners * SetObjPointCoords.cycles,
  };
}

const FROM_ANCHOR = vec(700, 300, -1100);

export function turnTown(world: World, heading: number): TurnedTown {
  const town = townOf(world);
  const pose = { at: plus(town.anchor, FROM_ANCHOR), rotation: vec(0, toAngle(heading), 0) };
  const game = blankCopy(posed(world, pose));
  for (const line of town.lines) processLine(game, line, false);
  const anchor = anchorOf(ObjectId.town);
  writePoint(game, Point.scratch, minus(offsetFromAnchor(world, SPIRE_TIP), FROM_ANCHOR));
  return {
    pose,
    lines: town.lines.map((line) => lineEnds(world, line).map((end) => readPoint(game, end))),
    anchor: readPoint(game, anchor),
    offset: setObjPointCoords(game, SPIRE_TIP, anchor, game.matrix1).vector,
    tip: readPoint(game, SPIRE_TIP),
    longWay: setPointCoords(game, Point.scratch, game.matrix1).vector,
  };
}
