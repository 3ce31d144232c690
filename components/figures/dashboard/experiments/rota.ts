import { type Game, Indicator } from '../../../../engine/game/index.ts';
import { coloursIn } from './pixels.ts';

const HANDS = Indicator.slip + 1;

/** The three indicators that the frame just ended has redrawn, read from the rota's two counters. */
export function redrawnIn({ indicator0To6, indicator7To11 }: Game): number[] {
  const quicker = [
    indicator7To11 === Indicator.horizon ? Indicator.stickAgain : indicator7To11 - 1,
    indicator7To11,
  ];
  return [indicator0To6, ...quicker.map((each) => (each === Indicator.stickAgain ? Indicator.stick : each))];
}

/** How many frames ago an indicator on the rota was last drawn. */
export function ageOf(game: Game, indicator: number): number {
  if (indicator < HANDS) return (game.indicator0To6 - indicator + HANDS) % HANDS;
  return redrawnIn(game).includes(indicator) ? 0 : 1;
}

/** How many of the dashboard's pixels differ between two games. */
export function pixelsChanged(before: Game, after: Game): number {
  const old = coloursIn(before);
  return coloursIn(after).filter((colour, index) => colour !== old[index]).length;
}
