import type { JSX } from 'preact';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { cellUnder } from '../../kit/views/pointer.ts';
import { Strip } from '../../kit/views/Strip.tsx';
import { flight } from '../../runtime/flights.ts';
import { CHORES_FLIGHT } from '../../scenarios/main-loop-chores.ts';
import { CHORES, routinesAtWork } from './experiments/chores.ts';
import './rota.css';

const FIELDS = { frame: integer(0, 109, 27) };

export const declaration = declareFigure({
  id: 'rota',
  fields: FIELDS,
  world: 'none',
  scenarios: [CHORES_FLIGHT],
});

export function Rota({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame } = figure.state;
  const frames = routinesAtWork(flight(CHORES_FLIGHT, figure.world));
  const today = CHORES.filter(({ routine }) => frames[frame].has(routine));
  const sentence = `Frame ${frame}: ${today.map(({ words }) => words).join('; ')}.`;
  const pick = (event: MouseEvent): void => figure.set({ frame: cellUnder(event, frames.length).x });
  return (
    <Figure
      of={figure}
      caption={children}
      summary={sentence}
      lab={{ flight: CHORES_FLIGHT, position: { frame } }}
    >
      <dl class="rota" style={{ '--along': (frame + 0.5) / frames.length }} onClick={pick}>
        {CHORES.map(({ words, routine, tone }) => (
          <div key={routine} class={`tone-${tone}`} data-term={routine}>
            <dt>{words}</dt>
            <dd>
              <Strip
                label={`${frames.filter((atWork) => atWork.has(routine)).length} of ${frames.length} frames`}
                rows={[frames.map((atWork) => (atWork.has(routine) ? routine : undefined))]}
              />
            </dd>
          </div>
        ))}
      </dl>
      <Scrubber {...figure.bind('frame')} />
      <Status>{sentence}</Status>
    </Figure>
  );
}
