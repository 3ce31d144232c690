import type { JSX } from 'preact';
import {
  contentsOf,
  countFrames,
  DASHBOARD_FIELDS,
  type Field,
  fieldNamed,
  type Table,
} from '../../engine/replay/index.ts';
import { Scrubber } from '../kit/controls/Scrubber.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { declareFigure } from '../kit/figure/declaration.ts';
import { Figure } from '../kit/figure/Figure.tsx';
import { integer, oneOf } from '../kit/figure/fields.ts';
import { Columns, Panel } from '../kit/figure/layout.tsx';
import { useAskingFigure } from '../kit/figure/use-asking-figure.ts';
import { usePlayback } from '../kit/figure/use-playback.ts';
import { formatNumber } from '../kit/format.ts';
import { frameTime } from '../kit/readings.ts';
import { vec } from '../kit/vec.ts';
import { Chart } from '../kit/views/Chart.tsx';
import { dot, path } from '../kit/views/shapes.ts';
import { flight } from '../runtime/flights.ts';
import { Cockpit } from './Cockpit.tsx';
import { EntryGrid } from './EntryGrid.tsx';
import { HISTORY } from './questions.ts';
import { SortieChoice } from './SortieChoice.tsx';
import { SORTIE_NAMES, SORTIES, type SortieName } from './sorties.ts';

interface Props {
  name: string;
  start: { flight: SortieName; entry: number };
}

const LAST_FRAME = Math.max(...Object.values(SORTIES).map(countFrames)) - 1;

function titleOf({ name, shape }: Field, entry: number): string {
  if (shape === 'number') return name;
  if (shape === 'table') return `${name}[${entry}]`;
  if (name === 'dashboard') return 'Bytes drawn on so far';
  return shape === 'canopy' ? 'Bytes with a pixel lit' : `Length of ${name}`;
}

/** A field of the state through a whole flight, beside the view from the cockpit. */
export function VariableHistory({ name, start }: Props): JSX.Element {
  const field = fieldNamed(name);
  const isTable = field.shape === 'table';
  const fields = {
    flight: oneOf(SORTIE_NAMES, start.flight),
    frame: integer(0, LAST_FRAME, SORTIES[start.flight].highlight),
    entry: integer(0, isTable ? field.length - 1 : 0, start.entry),
  };
  const declaration = declareFigure({ id: 'through-a-flight', fields, world: 'current' });
  const figure = useAskingFigure(declaration, HISTORY, ({ flight: sortie, entry }) => ({
    sortie,
    name,
    entry,
  }));
  const { entry } = figure.state;
  const sortie = SORTIES[figure.state.flight];
  const timeline = flight(sortie, figure.world);
  const history = figure.answer;
  const max = timeline.length - 1;
  const frame = Math.min(figure.state.frame, max);
  const earlier = contentsOf(timeline.stateBefore(frame), field);
  const game = timeline.stateAt(frame);
  const contents = contentsOf(game, field);
  const playback = usePlayback(figure, 'frame', { max, pause: frameTime(game) });

  const title = titleOf(field, entry);
  const value = formatNumber(history[frame]);
  const [least, most] = [Math.min(...history), Math.max(...history)];
  // A value holds from one frame to the next, so the line steps and does not slope.
  const steps = history.flatMap((y, x) =>
    x > 0 && x < max && y === history[x - 1] ? [] : [vec(x, history[x - 1] ?? y), vec(x, y)],
  );
  const wholeTicks =
    most - least < 3 ? [least, least + 1, least + 2].filter((tick) => tick <= most) : undefined;
  const cell = { kind: 'cell', field: name, index: isTable ? entry : undefined } as const;

  return (
    <Figure
      of={figure}
      wide
      caption={`${name} as each frame leaves it.${isTable ? ' Pick any entry to chart it. The shaded ones differ from the frame before.' : ''}`}
      summary={`Frame ${frame}. ${title}: ${value}.`}
      lab={{
        flight: { seed: sortie.seed, steps: sortie.steps },
        position: { frame },
        selection: field.shape === 'canopy' ? undefined : cell,
      }}
    >
      <Columns widths={[2, 3]}>
        <Panel>
          <SortieChoice
            among={SORTIE_NAMES}
            value={figure.wanted.flight}
            onChange={(to) => figure.set({ flight: to, frame: SORTIES[to].highlight })}
          />
          <Cockpit
            game={game}
            withDashboard={DASHBOARD_FIELDS.includes(field)}
            label="The view from the cockpit"
          />
        </Panel>
        <Chart
          label={`${title} against the frame`}
          height={290}
          phoneHeight={210}
          x={{ label: 'Frame', domain: [0, max] }}
          y={{
            label: `${title} = ${value}`,
            domain: least === most ? [least - 1, most + 1] : [least, most],
            ticks: wholeTicks,
          }}
          marker={frame}
          shapes={[path(steps, { tone: 'blue' }), dot(vec(frame, history[frame]), { tone: 'orange' })]}
        />
      </Columns>
      <Scrubber {...playback} />
      {isTable && <Slider label="Entry" {...figure.bind('entry')} />}
      {typeof contents !== 'number' && field.shape !== 'canopy' && (
        <EntryGrid
          label={`The entries of ${name}`}
          entries={contents}
          {...(isTable && {
            earlier: earlier as Table,
            picked: entry,
            onPick: figure.bind('entry').onChange,
          })}
        />
      )}
    </Figure>
  );
}
