// The bridge in the frame of the shot, in each of the spaces that its points pass through.

import { projectPoint, readPoint, writePoint } from '../../../../engine/game/index.ts';
import { memo } from '../../../../engine/memo.ts';
import type { Trace } from '../../../../engine/trace/index.ts';
import { featureOfLine, lineSegments } from '../../../../engine/world/index.ts';
import { blankGame, turnInGame } from '../../../kit/blank-game.ts';
import { planeOf } from '../../../kit/readings.ts';
import { minus, type Vec } from '../../../kit/vec.ts';
import { WEST_TOWER } from './tower.ts';

const BRIDGE_LINES = featureOfLine(WEST_TOWER)?.lines ?? [];

/** The two ends of each of its lines. */
export const bridgeIn = memo(({ end }: Trace): Record<'map' | 'world' | 'plane', Vec[][]> => {
  const map = BRIDGE_LINES.flatMap((line) => lineSegments(end.world, line)).map(({ from, to }) => [from, to]);
  const world = map.map((ends) => ends.map((at) => minus(at, planeOf(end).at)));
  const game = blankGame();
  const plane = world.map((ends) => ends.map((way) => turnInGame(game, way, end.matrix1)));
  return { map, world, plane };
});

/** The pixel that a point in camera space would become. An anchor never does. */
export function pixelOf(inCameraSpace: Vec): Vec {
  const game = blankGame();
  writePoint(game, 0, inCameraSpace);
  projectPoint(game, 0);
  return readPoint(game, 0);
}
