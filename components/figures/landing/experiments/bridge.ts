import { checkBridgeAndTown, checkFlyingSkills, ObjectId, Zone } from '../../../../engine/game/index.ts';
import { middleOf, scenerySegments, skillZones } from '../../../../engine/world/index.ts';
import { toAngle, type Vec } from '../../../kit/vec.ts';
import { OUR_WORLD } from '../../../runtime/world.ts';
import { gameWith } from './rig.ts';

const { world } = OUR_WORLD;

export const [UNDER, OVER, WHOLE] = skillZones(world);
export const MIDDLE = middleOf(WHOLE);

/** The lines that draw the bridge. Its object also holds some of the river, which is not in line with the boxes. */
export const BRIDGE_LINES: Vec[][] = scenerySegments(world)
  .filter(({ object, from, to }) => object === ObjectId.bridge && from.z === MIDDLE.z && to.z === MIDDLE.z)
  .map(({ from, to }) => [from, to]);

export interface Judgement {
  readonly inside: { readonly whole: boolean; readonly over: boolean; readonly under: boolean };
  readonly crashed: boolean;
  /** In points, not the game's tens. */
  readonly owed: number;
}

/** What the game makes of a plane that is level with the bridge, so many feet east of its middle and up. */
export function judge(east: number, height: number, inverted: boolean): Judgement {
  const game = gameWith({
    xPlane: 256 * (MIDDLE.x + east),
    yPlane: 256 * height,
    zPlane: 256 * MIDDLE.z,
    zRotation: inverted ? toAngle(180) : 0,
  });
  const crashed = checkFlyingSkills(game, ObjectId.bridge);
  const [whole, over, under] = [Zone.bridge, Zone.overBridge, Zone.underBridge].map((zone) =>
    checkBridgeAndTown(game, zone),
  );
  return { inside: { whole, over, under }, crashed, owed: 10 * game.pointsToAward };
}
