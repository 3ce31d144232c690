import type { ObjectReason, World } from '../../../../engine/game/index.ts';
import { anchorOf, setObjectCoords } from '../../../../engine/game/index.ts';
import { FEATURES, objectPosition } from '../../../../engine/world/index.ts';
import { blankCopy, type Pose, posed } from '../../../kit/survey.ts';
import type { Vec } from '../../../kit/vec.ts';

export interface JudgedAnchor {
  readonly at: Vec;
  readonly reason: ObjectReason | null;
}

const FIXED_KINDS = ['runway', 'lake', 'river', 'town', 'field'];
const FIXED_OBJECTS = [
  ...new Set(FEATURES.filter(({ kind }) => FIXED_KINDS.includes(kind)).flatMap(({ objects }) => objects)),
];

/** What SetObjectCoords says about each of the objects that never move. */
export function judgeAnchors(world: World, pose: Pose): JudgedAnchor[] {
  const game = blankCopy(posed(world, pose));
  return FIXED_OBJECTS.map((object) => ({
    at: objectPosition(world, object),
    reason: setObjectCoords(game, object, anchorOf(object)),
  }));
}
