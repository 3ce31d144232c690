import type { JSX } from 'preact';
import { traceFrame } from '../../../engine/trace/index.ts';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { Bars } from '../../kit/views/Bars.tsx';
import { SHOT_FLIGHT } from '../../scenarios/points-shot.ts';
import { FIRST_FRAME, LAST_FRAME, SHOT_FRAME, shotFlight } from '../shared/bridge-shot.ts';
import { savingsIn } from './experiments/work-saved.ts';

const FIELDS = { frame: integer(FIRST_FRAME, LAST_FRAME, SHOT_FRAME) };

const JOBS = {
  anchors: 'Anchors rotated',
  corners: 'Corners built',
  projections: 'Points projected',
} as const;

export const declaration = declareFigure({
  id: 'savings',
  fields: FIELDS,
  world: 'quoted',
  scenarios: [SHOT_FLIGHT],
});

export function Savings({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame } = figure.state;
  const savings = savingsIn(traceFrame(shotFlight(figure.world), frame));
  const jobs = Object.entries(JOBS).map(([job, words]) => ({ words, ...savings[job as keyof typeof JOBS] }));
  return (
    <Figure
      of={figure}
      caption={children}
      summary={jobs.map(({ words, asked, done }) => `${words}: ${done} in place of ${asked}.`).join(' ')}
      lab={{ flight: SHOT_FLIGHT, position: { frame, part: 5 } }}
    >
      <Bars
        max={Math.max(1, ...jobs.map(({ asked }) => asked))}
        bars={jobs.flatMap(({ words, asked, done }) => [
          { name: `${words}, with no cache`, value: asked, tone: 'grey', term: 'no-flags' },
          { name: `${words}, in fact`, value: done, tone: 'blue', term: 'in-fact' },
        ])}
      />
      <Scrubber {...figure.bind('frame')} />
    </Figure>
  );
}
