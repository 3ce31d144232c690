import type { JSX } from 'preact';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns } from '../../kit/figure/layout.tsx';
import { useAskingFigure } from '../../kit/figure/use-asking-figure.ts';
import type { FigureProps } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { formatCount } from '../../kit/format.ts';
import { frameTime } from '../../kit/readings.ts';
import { vec } from '../../kit/vec.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { Chart, series } from '../../kit/views/Chart.tsx';
import { dot } from '../../kit/views/shapes.ts';
import { flight } from '../../runtime/flights.ts';
import { aboutFace, FRAMES_AFTER, frameAfterTurn, linesListed } from './experiments/about-face.ts';
import { LINES_LISTED } from './experiments/questions.ts';

const FIELDS = { passes: integer(1, 10, 3), after: integer(0, FRAMES_AFTER, 17) };

export const declaration = declareFigure({ id: 'passes', fields: FIELDS, world: 'quoted' });

export function Passes({ children }: FigureProps): JSX.Element {
  const figure = useAskingFigure(declaration, LINES_LISTED, ({ passes }) => aboutFace(passes));
  const { after, passes } = figure.state;
  const { input: scenario, answer: counts } = figure;
  const timeline = flight(scenario, figure.world);
  const game = timeline.stateAt(frameAfterTurn(after));
  const playback = usePlayback(figure, 'after', { ...FIELDS.after, pause: frameTime(game) });
  const slowest = linesListed(flight(aboutFace(1), figure.world));
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`With passes at ${passes}, the shortlist holds ${formatCount(counts[after], 'line')} ${formatCount(after, 'frame')} after the turn.`}
      lab={{ flight: scenario, position: { frame: frameAfterTurn(after) } }}
      wide
    >
      <Columns widths={[4, 3]}>
        <Canopy label="The town, arriving line by line" screen={game} />
        <Chart
          label="Lines on the shortlist, frame by frame"
          x={{ label: 'frames since the spin', domain: [0, FRAMES_AFTER] }}
          y={{ label: 'lines on the shortlist', domain: [0, Math.max(...counts, ...slowest) + 6] }}
          height={268}
          phoneHeight={190}
          marker={after}
          shapes={[
            passes > 1 &&
              series(slowest, {
                tone: 'grey',
                weight: 'fine',
                label: '1 pass',
                term: 'one-pass',
                side: 'right',
              }),
            series(counts, { tone: 'gold', term: 'examining' }),
            dot(vec(after, counts[after]), {
              tone: 'gold',
              label: formatCount(counts[after], 'line'),
              side: 'above',
            }),
          ]}
        />
      </Columns>
      <Slider label="Passes" tone="gold" {...figure.bind('passes')} />
      <Scrubber {...playback} />
    </Figure>
  );
}
