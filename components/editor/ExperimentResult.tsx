import { extent } from 'd3-array';
import type { JSX } from 'preact';
import { strokesAt } from '../../engine/questions/index.ts';
import { Columns, Panel } from '../kit/figure/layout.tsx';
import { vec } from '../kit/vec.ts';
import { Chart } from '../kit/views/Chart.tsx';
import { PictureView } from '../kit/views/PictureView.tsx';
import { Readout } from '../kit/views/Readout.tsx';
import { path } from '../kit/views/shapes.ts';
import { pictureOf, pixelsOnlyIn } from './contrast.ts';
import type { Experiment, Flown } from './experiment.ts';

interface Props {
  of: Experiment;
  original: Flown;
  edited: Flown;
}

const toneOf = ({ isEdited }: Flown): 'orange' | 'blue' => (isEdited ? 'orange' : 'blue');

function Side({ of, flown, other }: { of: Experiment; flown: Flown; other: Flown }): JSX.Element {
  const { view = 'canopy', highlights, shapes, readings } = of;
  const title = `${flown.isEdited ? 'With the edit' : 'The original'}, frame ${flown.frame}`;
  const [picture, otherPicture] =
    typeof view === 'string' ? [flown, other].map(({ game }) => pictureOf(game, view)) : [];
  return (
    <Panel title={title}>
      {typeof view === 'function' ? (
        view(flown)
      ) : (
        <PictureView
          label={title}
          picture={picture}
          strokes={highlights && strokesAt(flown.timeline, flown.frame)}
          highlights={highlights ?? [{ pixels: pixelsOnlyIn(picture, otherPicture), tone: toneOf(flown) }]}
          shapes={shapes?.(flown)}
        />
      )}
      {readings && <Readout readings={readings(flown)} />}
    </Panel>
  );
}

function BothCharted({ of: { chart, frame }, original, edited }: Props): JSX.Element | null {
  if (!chart) return null;
  const curves = [original, edited].map(({ timeline }) =>
    Array.from(timeline.play(), ({ game }) => chart.value(game)).flatMap((y, x) =>
      y === undefined ? [] : [vec(x, y)],
    ),
  );
  const [least = 0, most = 1] = extent([0, ...curves.flat().map(({ y }) => y)]);
  const shapes = [
    path(curves[0], { tone: 'blue', label: 'original' }),
    path(curves[1], { tone: 'orange', label: 'edited', dashed: true }),
  ];
  return (
    <div class="experiment-chart" data-pagefind-ignore>
      <Chart
        label={`${chart.label}, with and without the edit`}
        height={200}
        x={{ label: 'Frame', domain: [0, original.timeline.length - 1] }}
        y={{ label: chart.label, domain: [least, most + (most - least) / 8] }}
        shapes={shapes}
        marker={frame}
      />
    </div>
  );
}

/** An experiment's two flights, side by side, and the reason. It is drawn in the build, and never wakes. */
export function ExperimentResult({ of, original, edited }: Props): JSX.Element {
  return (
    <div class="figure-body">
      <div data-pagefind-ignore>
        <Columns>
          <Side of={of} flown={original} other={edited} />
          <Side of={of} flown={edited} other={original} />
        </Columns>
      </div>
      <div class="experiment-moral">
        <BothCharted of={of} original={original} edited={edited} />
        <p class="experiment-why">{of.why(original, edited)}</p>
      </div>
    </div>
  );
}
