import type { JSX } from 'preact';
import { VERDICT_WORDS } from '../../../engine/questions/index.ts';
import { allLines } from '../../../engine/world/index.ts';
import { LinePicker } from '../../kit/controls/LinePicker.tsx';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Controls, Panel, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { flightFrom, posed, survey } from '../../kit/survey.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { MapView } from '../../kit/views/MapView.tsx';
import { path } from '../../kit/views/shapes.ts';
import { GATES, tally } from './experiments/gates.ts';
import { TOUR_ROUTE, TOUR_STEPS, tourPose } from './experiments/tour.ts';
import { Threads } from './Threads.tsx';
import { sceneryByVerdict } from './verdict-map.ts';

const FIELDS = { step: integer(0, TOUR_STEPS, 262), line: integer(0, 192, 17) };
const STEP_MS = 140;

export const declaration = declareFigure({ id: 'sieve', fields: FIELDS, world: 'quoted' });

export function Sieve({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { world } = figure;
  const playback = usePlayback(figure, 'step', {
    max: TOUR_STEPS,
    pause: STEP_MS,
    loop: true,
    autoplay: true,
  });
  const pose = tourPose(figure.state.step);
  const { game, verdicts, strokes } = survey(posed(world, pose));
  const line = Math.min(figure.state.line, verdicts.length - 1);
  const pick = (picked = line): void => figure.set({ line: picked });
  const counts = tally(verdicts);
  const stopped = GATES.map(({ question }, gate) => `${question} stops ${counts[gate]}.`).join(' ');
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`${stopped} ${counts[GATES.length]} are drawn.`}
      lab={flightFrom(pose)}
      wide
    >
      <Threads verdicts={verdicts} picked={line} onPick={pick} />
      <Controls>
        <Scrubber {...playback} label="Step" />
      </Controls>
      <Columns widths={[2, 1]}>
        <Panel title="What gets through">
          <Canopy
            label="The lines that pass every test"
            screen={game}
            strokes={strokes}
            highlights={[{ line, tone: 'orange' }]}
            onPick={pick}
          />
        </Panel>
        <Panel title="The map">
          <MapView
            label="The route, and the scenery in the colours of the tests"
            radius={34000}
            height={312}
            phoneHeight={230}
            plane={pose}
            shapes={[
              path(TOUR_ROUTE, { tone: 'grey', weight: 'hair', dashed: true }),
              sceneryByVerdict(world, verdicts),
            ]}
          />
        </Panel>
      </Columns>
      <Columns widths={[1, 2]}>
        <LinePicker lines={allLines(world)} value={line} onChange={pick} />
        <Status lines={2} phoneLines={2}>
          {VERDICT_WORDS[verdicts[line]].meaning}
        </Status>
      </Columns>
    </Figure>
  );
}
