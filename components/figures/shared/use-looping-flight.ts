import type { Game } from '../../../engine/game/index.ts';
import type { Scenario, Timeline } from '../../../engine/replay/index.ts';
import type { NumberField } from '../../kit/figure/fields.ts';
import type { FigureHandle } from '../../kit/figure/use-figure.ts';
import { type Playback, usePlayback } from '../../kit/figure/use-playback.ts';
import { frameTime } from '../../kit/readings.ts';
import { flight } from '../../runtime/flights.ts';

interface LoopingFlight {
  readonly timeline: Timeline;
  /** The game at the frame on show. */
  readonly game: Game;
  readonly playback: Playback;
}

/** Plays a flight unasked, round and round at the BBC Micro's pace, over the range of the figure's `frame`. */
export function useLoopingFlight<F extends { frame: NumberField }>(
  figure: FigureHandle<F>,
  scenario: Scenario,
): LoopingFlight {
  const timeline = flight(scenario, figure.world);
  const game = timeline.stateAt(figure.state.frame);
  const { min, max } = figure.bind('frame');
  const playback = usePlayback(figure, 'frame', {
    min,
    max,
    pause: frameTime(game),
    loop: true,
    autoplay: true,
  });
  return { timeline, game, playback };
}
