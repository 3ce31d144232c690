import {
  drawVectorLine,
  type Game,
  Indicator,
  rememberedLine,
  updateIndicator,
} from '../../../../engine/game/index.ts';
import { blankGame } from '../../../kit/blank-game.ts';
import type { Vec } from '../../../kit/vec.ts';
import { pixelsLitBy } from './pixels.ts';

const { shortHand, longHand } = Indicator;
/** In feet, at three turns of the rota in a steep climb. At the first, the two hands point the same way. */
const HEIGHTS = [1140, 1240, 1340];

function readHeight(game: Game, turn: number): void {
  game.plane.y = 256 * HEIGHTS[turn];
  updateIndicator(game, shortHand);
}

const STEPS: readonly ((game: Game) => void)[] = [
  (game) => readHeight(game, 1),
  (game) => drawVectorLine(game, rememberedLine(game, longHand), true),
  (game) => updateIndicator(game, longHand),
  (game) => readHeight(game, 2),
];

/** The altimeter after some of the four steps, and the pixels that its short hand then lacks. */
export function altimeterAfter(steps: number): { game: Game; missing: Vec[] } {
  const game = blankGame();
  readHeight(game, 0);
  updateIndicator(game, longHand);
  for (const step of STEPS.slice(0, steps)) step(game);
  const mended = { ...game, dashboard: game.dashboard.slice() };
  const missing = pixelsLitBy(mended, () => drawVectorLine(mended, rememberedLine(game, shortHand), false));
  return { game, missing };
}
