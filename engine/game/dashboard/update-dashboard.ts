import { Pair } from '../flight/key-logger.ts';
import type { Game } from '../game.ts';
import { moveHorizon } from './artificial-horizon.ts';
import { drawIndicatorHand } from './hands.ts';
import { Indicator } from './indicators.ts';
import { stamp } from './pixels.ts';
import {
  airspeedReading,
  compassReading,
  readAltimeter,
  turnReading,
  verticalSpeedReading,
} from './readings.ts';
import { drawIndicatorBar, moveStickCross, scaleSigned, throttlePlace } from './stick-and-bars.ts';

/**
 * Redraws the next of the seven hands, and then the next of the quicker indicators.
 *
 * Redrawing everything would cost more than 30,000 cycles, so there is a rota, and a hand can be six frames out of
 * date. UpdateFlightModel calls this and then UpdateDash7To11 once more, which makes three indicators a frame.
 *
 * Quirk: a new game neither restarts the rota nor reloads the panel. It opens with six of the hands where the last
 * game left them, and they fall back one a frame.
 *
 * @routine
 */
export function updateDashboard(game: Game): void {
  game.indicator0To6 = nextInRota(game.indicator0To6, Indicator.compass, Indicator.slip);
  updateIndicator(game, game.indicator0To6);
  updateDash7To11(game);
}

/**
 * Redraws the next of the quicker indicators: the artificial horizon, the stick, the rudder, and the stick again.
 *
 * It runs twice in a frame, so the stick is drawn in every frame and the other two in every second one. Despite the
 * name it stops at 10. Indicator 11, the throttle, is drawn only while one of its keys is held.
 *
 * @routine
 */
export function updateDash7To11(game: Game): void {
  game.indicator7To11 = nextInRota(game.indicator7To11, Indicator.horizon, Indicator.stickAgain);
  updateIndicator(game, game.indicator7To11);
  // The hub of the turn and slip dial, which its hands keep rubbing out.
  stamp(game.dashboard, 104, 229, 0x0333);
}

/** Any number past the last leads to the first, so the rota needs no setting up at power-on. */
function nextInRota(current: number, first: number, last: number): number {
  return current < last ? current + 1 : first;
}

/**
 * Brings one indicator up to date, from the plane as it is at this moment.
 *
 * Indicators 0 to 6 are hands, each showing a fixed fraction of one variable. Then come the artificial horizon and
 * the controls. Nothing here changes the flight: it writes only pixels, and notes of what to rub out next time.
 *
 * @routine
 */
export function updateIndicator(game: Game, indicator: number): void {
  if (indicator <= Indicator.slip) {
    drawIndicatorHand(game, indicator, readingFor(game, indicator));
  } else if (indicator === Indicator.horizon) {
    moveHorizon(game);
  } else if (indicator === Indicator.rudder) {
    drawIndicatorBar(game, indicator, scaleSigned(game.controlPosition[Pair.rudder], true));
  } else if (indicator === Indicator.throttle) {
    drawIndicatorBar(game, indicator, throttlePlace(game.thrust));
  } else {
    moveStickCross(game);
  }
}

/** How many steps round its dial a hand should be. */
function readingFor(game: Game, hand: number): number {
  if (hand === Indicator.compass) return compassReading(game);
  if (hand === Indicator.airspeed) return airspeedReading(game);
  if (hand === Indicator.shortHand) return readAltimeter(game);
  if (hand === Indicator.longHand) return game.altitudeMinutes;
  if (hand === Indicator.verticalSpeed) return verticalSpeedReading(game);
  if (hand === Indicator.turn) return turnReading(game);
  return game.slipRate;
}
