import { anchorOf, ObjectId } from '../../../../engine/game/index.ts';
import { ACORNSVILLE } from '../../../../engine/world/index.ts';

export const WEST_TOWER = 17;

/** The corner that the article follows, and the anchor that it hangs from. */
export const TOWER_TOP = ACORNSVILLE.lineEndPointId[WEST_TOWER];
export const BRIDGE_ANCHOR = anchorOf(ObjectId.bridge);
