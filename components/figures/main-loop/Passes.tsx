import type { JSX } from 'preact';
import { Scrubber } from '../../controls/Scrubber.tsx';
import { Slider } from '../../controls/Slider.tsx';
import { Figure } from '../../figure/Figure.tsx';
import { integer } from '../../figure/fields.ts';
import { useLater } from '../../figure/later.ts';
import { Columns } from '../../figure/layout.tsx';
import { type FigureProps, useFigure } from '../../figure/use-figure.ts';
import { usePlayback } from '../../figure/use-playback.ts';
import { flight } from '../../flights.ts';
import { frameTime } from '../../game.ts';
import { Canopy } from '../../views/Canopy.tsx';
import { Chart, series } from '../../views/Chart.tsx';
import { dot } from '../../views/shapes.ts';
import { vec } from '../../views/vec.ts';
import { aboutFace, FRAMES_AFTER, frameAfterTurn, linesListed } from './about-face.ts';

const FIELDS = { passes: integer(1, 10, 3), after: integer(0, FRAMES_AFTER, 17) };

export function Passes({ children }: FigureProps): JSX.Element {
  const figure = useFigure('passes', FIELDS);
  const { after } = figure.state;
  const passes = useLater(figure.state.passes);
  const scenario = aboutFace(passes);
  const timeline = flight(scenario, figure.world);
  const game = timeline.stateAt(frameAfterTurn(after));
  const playback = usePlayback(figure, 'after', { ...FIELDS.after, pause: frameTime(game) });
  const counts = linesListed(timeline);
  const slowest = linesListed(flight(aboutFace(1), figure.world));
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`With passes at ${passes}, ${counts[after]} lines are listed ${after} frames after the turn.`}
      lab={{ flight: scenario, position: { frame: frameAfterTurn(after) } }}
      wide
    >
      <Columns widths={[4, 3]}>
        <Canopy label="The town, arriving line by line" screen={game} />
        <Chart
          label="Lines on the list to show, frame by frame"
          x={{ label: 'frames since the turn', domain: [0, FRAMES_AFTER] }}
          y={{ label: 'lines listed', domain: [0, Math.max(...counts, ...slowest) + 6] }}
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
            dot(vec(after, counts[after]), { tone: 'gold', label: `${counts[after]} lines`, side: 'above' }),
          ]}
        />
      </Columns>
      <Slider label="Passes" tone="gold" {...figure.bind('passes')} />
      <Scrubber {...playback} />
    </Figure>
  );
}
