import type { JSX } from 'preact';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { flight } from '../../runtime/flights.ts';
import { CHORES, CHORES_FLIGHT, routinesAtWork } from './experiments/chores.ts';
import './rota.css';

const FIELDS = { frame: integer(0, 109, 27) };

export function Rota({ children }: FigureProps): JSX.Element {
  const figure = useFigure('rota', FIELDS, { world: 'none' });
  const { frame } = figure.state;
  const frames = routinesAtWork(flight(CHORES_FLIGHT, figure.world));
  const today = CHORES.filter(({ routine }) => frames[frame].has(routine));
  const sentence = `Frame ${frame}: ${today.map(({ words }) => words).join('; ')}.`;
  function pick({ currentTarget, clientX }: MouseEvent): void {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    figure.set({
      frame: Math.min(frames.length - 1, Math.floor(((clientX - left) / width) * frames.length)),
    });
  }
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
              <svg
                viewBox={`0 0 ${frames.length} 1`}
                preserveAspectRatio="none"
                role="img"
                aria-label={`${frames.filter((atWork) => atWork.has(routine)).length} of ${frames.length} frames`}
              >
                <path
                  d={frames
                    .map((atWork, at) => (atWork.has(routine) ? `M${at + 0.1} 0h.8v1h-.8z` : ''))
                    .join('')}
                />
              </svg>
            </dd>
          </div>
        ))}
      </dl>
      <Scrubber {...figure.bind('frame')} />
      <Status>{sentence}</Status>
    </Figure>
  );
}
