import { setObjectCoords } from '../../../engine/visibility/objects.ts';
import type { ObjectReason } from '../../../engine/visibility/reasons.ts';
import { FEATURES } from '../../../engine/world/features.ts';
import { objectPosition } from '../../../engine/world/geometry.ts';
import { anchorOf } from '../../../engine/world/ids.ts';
import type { World } from '../../../engine/world/tables.ts';
import { blankCopy, type Pose, posed } from '../../survey.ts';
import { vecOf } from '../../views/scenery.ts';
import type { Vec } from '../../views/vec.ts';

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
    at: vecOf(objectPosition(world, object)),
    reason: setObjectCoords(game, object, anchorOf(object)),
  }));
}
