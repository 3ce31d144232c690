import { anchorOf } from '../../../../engine/game/ids.ts';
import type { World } from '../../../../engine/game/tables.ts';
import { setObjectCoords } from '../../../../engine/game/visibility/objects.ts';
import type { ObjectReason } from '../../../../engine/game/visibility/reasons.ts';
import { FEATURES } from '../../../../engine/world/features.ts';
import { objectPosition } from '../../../../engine/world/geometry.ts';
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
