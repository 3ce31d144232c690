// What becomes of a line that is given in the plane's own axes. Every answer is the engine's.

import type { Stroke } from '../../../../engine/game/index.ts';
import {
  areBothBehind,
  checkWedge,
  clipLine,
  forgetPoint,
  type LineEnd,
  lineEndAt,
  projectPoint,
  writePoint,
} from '../../../../engine/game/index.ts';
import { blankGame } from '../../../kit/blank-game.ts';
import type { Vec } from '../../../kit/vec.ts';

export type Verdict = 'behind' | 'outsideWedge' | 'clippedAway' | 'drawn';

export interface Fate {
  readonly verdict: Verdict;
  /** One if it is drawn, and otherwise none. */
  readonly strokes: readonly Stroke[];
}

const game = blankGame();

/** Where a point lands on the screen. It is also a Vec, so that it can be drawn. */
export function projected(point: Vec): LineEnd & Vec & { readonly status: number } {
  writePoint(game, 0, point);
  forgetPoint(game, 0);
  projectPoint(game, 0);
  return { ...lineEndAt(game, 0), z: 0, status: game.pointStatus[0] };
}

export function fateOf(from: Vec, to: Vec): Fate {
  if (areBothBehind(from.z, to.z)) return { verdict: 'behind', strokes: [] };
  const [start, end] = [projected(from), projected(to)];
  if (checkWedge(start.status, end.status)) return { verdict: 'outsideWedge', strokes: [] };
  const stroke = clipLine(start, end, false);
  return stroke ? { verdict: 'drawn', strokes: [stroke] } : { verdict: 'clippedAway', strokes: [] };
}
