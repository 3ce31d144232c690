import type { JSX } from 'preact';
import { strokesAt } from '../../../engine/questions/index.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer, text } from '../../kit/figure/fields.ts';
import { useAskingFigure } from '../../kit/figure/use-asking-figure.ts';
import type { FigureProps } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { formatCount } from '../../kit/format.ts';
import { vec } from '../../kit/vec.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { Chart } from '../../kit/views/Chart.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import { area, dot, paths, ring, type ShapeList } from '../../kit/views/shapes.ts';
import { flight } from '../../runtime/flights.ts';
import { MOMENTS } from './experiments/questions.ts';
import type { Moment } from './experiments/shot.ts';
import {
  arePresses,
  BROWNING_ROUNDS_A_MINUTE,
  FIRST_FRAME,
  LAST_FRAME,
  parsePresses,
  pressAfter,
  triggerScenario,
} from './experiments/trigger.ts';
import { TRAILS } from './trails.ts';
import './fire.css';

const FIELDS = { presses: text('4.24.50', arePresses), frame: integer(FIRST_FRAME, LAST_FRAME, 50) };
const ROWS = ['Browning', 'Aviator', 'Fire key'];

/** When a real gun, held down from the start, would fire each round. The times are in frames and fractions. */
function browningRounds(moments: readonly Moment[]): number[] {
  const rounds: number[] = [];
  let wait = 0;
  for (let frame = FIRST_FRAME; frame < LAST_FRAME; frame++) {
    const { milliseconds } = moments[frame];
    for (; wait < milliseconds; wait += 60_000 / BROWNING_ROUNDS_A_MINUTE)
      rounds.push(frame + wait / milliseconds);
    wait -= milliseconds;
  }
  return rounds;
}

function strip(moments: readonly Moment[], presses: readonly number[], rounds: readonly number[]): ShapeList {
  const keyAndShots = presses.map((frame) => {
    if (moments[frame - 1].firing) return ring(vec(frame, 2), { tone: 'red', term: 'refused' });
    const over = moments.findIndex(({ firing }, later) => later >= frame && !firing);
    const end = over < 0 ? LAST_FRAME : over;
    const corners = [vec(frame, 0.72), vec(end, 0.72), vec(end, 1.28), vec(frame, 1.28)];
    return [dot(vec(frame, 2), { tone: 'blue' }), area(corners, { tone: 'blue', term: 'trails' })];
  });
  const ticks = rounds.map((time) => [vec(time, -0.28), vec(time, 0.28)]);
  return [keyAndShots, paths(ticks, { tone: 'grey', weight: 'hair', term: 'browning' })];
}

export const declaration = declareFigure({ id: 'fire', fields: FIELDS, world: 'quoted' });

export function Fire({ children }: FigureProps): JSX.Element {
  const figure = useAskingFigure(declaration, MOMENTS, ({ presses }) =>
    triggerScenario(parsePresses(presses)),
  );
  const { frame } = figure.state;
  const presses = parsePresses(figure.state.presses);
  const { input: scenario, answer: moments } = figure;
  const timeline = flight(scenario, figure.world);
  const playback = usePlayback(figure, 'frame', {
    ...FIELDS.frame,
    pause: moments[frame].milliseconds,
    loop: true,
    autoplay: true,
  });
  const pressed = presses.filter((press) => press <= frame);
  const refused = pressed.filter((press) => moments[press - 1].firing).length;
  const shots = pressed.length - refused;
  const rounds = browningRounds(moments);
  const roundsSoFar = rounds.filter((time) => time <= frame).length;

  function fire(): void {
    const { wanted } = figure;
    // The reader's first press takes over from the demonstration, whose shot would otherwise be in its way.
    const earlier = wanted.presses === FIELDS.presses.initial ? [] : parsePresses(wanted.presses);
    // While the figure is busy, `moments` has yet to hear of the press just made.
    const isShotInTheAir = earlier.length > 0 && (figure.isBusy || moments[wanted.frame].firing);
    const next = pressAfter(earlier, wanted.frame, isShotInTheAir);
    figure.set({ presses: next.join('.') });
    playback.playFrom(next[next.length - 1]);
  }
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame}: ${formatCount(shots, 'shot')} fired and ${refused} refused, while a Browning fires ${roundsSoFar} rounds.`}
      lab={{ flight: scenario, position: { frame } }}
    >
      <Canopy
        label="The view from the cockpit, flying towards the bridge"
        screen={timeline.stateAt(frame)}
        strokes={strokesAt(timeline, frame)}
        highlights={TRAILS}
      />
      <div class="fire-controls">
        <Button primary onClick={fire}>
          Fire
        </Button>
        <Scrubber {...playback} />
      </div>
      <Chart
        label="Presses of the fire key, Aviator’s shots and a Browning’s rounds, frame by frame"
        height={140}
        x={{ label: 'frame', domain: [0, LAST_FRAME] }}
        y={{ label: '', domain: [-0.5, 2], ticks: [0, 1, 2], format: (row) => ROWS[row] }}
        marker={frame}
        shapes={strip(moments, presses, rounds)}
      />
      <Readout
        readings={[
          { name: 'Shots fired', value: shots, tone: 'blue', term: 'trails' },
          { name: 'Presses refused', value: refused, tone: 'red', term: 'refused' },
          { name: 'Browning rounds', value: roundsSoFar, term: 'browning' },
        ]}
      />
    </Figure>
  );
}
