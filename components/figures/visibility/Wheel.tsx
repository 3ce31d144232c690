import type { JSX } from 'preact';
import { LINES_PER_PASS } from '../../../engine/game/index.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer, oneOf } from '../../kit/figure/fields.ts';
import { Columns, Controls, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { frameTime } from '../../kit/readings.ts';
import { type Vec, vec } from '../../kit/vec.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { Drawing } from '../../kit/views/Drawing.tsx';
import type { Size } from '../../kit/views/labels.ts';
import { Shapes } from '../../kit/views/Shapes.tsx';
import { arrow, note, paths, type ShapeList } from '../../kit/views/shapes.ts';
import { flight } from '../../runtime/flights.ts';
import { aboutTurn, FRAMES_AFTER, overdueAt, SPUN_AT } from './experiments/about-turn.ts';

const PASSES = ['1', '3', '10'] as const;
const FIELDS = { since: integer(1, FRAMES_AFTER, 49), passes: oneOf(PASSES) };
const OPTIONS = PASSES.map((passes) => [passes, String(LINES_PER_PASS * Number(passes))] as const);
const OVERDUE = { tone: 'red', term: 'overdue' } as const;

/** The queue as spokes round a ring. Its front is at the top, and its back has come round to meet it. */
function wheel(queue: readonly number[], overdue: readonly number[], { width, height }: Size): ShapeList {
  const radius = Math.min(width, height) / 2 - 34;
  const middle = vec(width / 2, height / 2 + 16);
  function at(place: number, beyondRim: number): Vec {
    const angle = (2 * Math.PI * place) / queue.length;
    return vec(
      middle.x + (radius + beyondRim) * Math.sin(angle),
      middle.y - (radius + beyondRim) * Math.cos(angle),
    );
  }
  const spokes = (lines: readonly number[], length: number): Vec[][] =>
    lines.map((line) => queue.indexOf(line)).map((place) => [at(place, 0), at(place, -length)]);
  return [
    paths(spokes(queue, 12), { tone: 'grey', weight: 'hair' }),
    paths(spokes(overdue, 26), { ...OVERDUE, weight: 'fine' }),
    arrow(at(0, 24), at(0, 3), { label: 'next to be checked', labelAt: at(0, 22), side: 'above' }),
    note(middle, `${queue.length} waiting`, { tone: 'grey', side: 'above' }),
    note(middle, `${overdue.length} overdue`, { ...OVERDUE, side: 'below' }),
  ];
}

export const declaration = declareFigure({ id: 'wheel', fields: FIELDS, world: 'quoted' });

export function Wheel({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { since, passes } = figure.state;
  const scenario = aboutTurn(Number(passes));
  const timeline = flight(scenario, figure.world);
  const frame = SPUN_AT + since - 1;
  const game = timeline.stateAt(frame);
  const playback = usePlayback(figure, 'since', { ...FIELDS.since, pause: frameTime(game) });
  const overdue = overdueAt(timeline, frame);
  // Given one ID between them, all the missing strokes make a single highlight.
  const missing = overdue.strokes.map(({ stroke }) => ({ line: 0, stroke }));
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`${game.linesToHide.length} lines are waiting, and ${overdue.lines.length} of them would pass now.`}
      lab={{ flight: scenario, position: { frame } }}
      wide
    >
      <Columns widths={[2, 1]}>
        <Panel title="From the cockpit">
          <Canopy
            label="The town, arriving line by line"
            screen={game}
            strokes={missing}
            highlights={[{ line: 0, ...OVERDUE }]}
          />
        </Panel>
        <Panel title="The queue">
          <Drawing label="The queue of hidden lines, as a wheel" height={312} phoneHeight={270}>
            {(size) => <Shapes size={size} shapes={wheel(game.linesToHide, overdue.lines, size)} />}
          </Drawing>
        </Panel>
      </Columns>
      <Controls>
        <Scrubber {...playback} />
        <Choice label="Checks a frame" {...figure.bind('passes')} options={OPTIONS} />
      </Controls>
    </Figure>
  );
}
