import type { JSX } from 'preact';
import type { Call } from '../../../engine/trace/index.ts';
import { callsWithin, type Trace, writesOf } from '../../../engine/trace/index.ts';
import { PART_TITLES } from '../../inspector/call-words.ts';
import { Stepper } from '../../kit/controls/Stepper.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatNumber } from '../../kit/format.ts';
import { PartLink } from '../../kit/links/reference.tsx';
import { Source } from '../../kit/views/Source.tsx';
import { SHOT_FLIGHT } from '../../scenarios/points-shot.ts';
import { SHOT_FRAME, shotTrace } from '../shared/bridge-shot.ts';
import './fifteen-parts.css';

const FIELDS = { part: integer(1, PART_TITLES.length, 5) };
const NAMES_SHOWN = 5;

function routinesIn(part: Call): number {
  return callsWithin(part).filter(({ kind }) => kind === 'routine').length;
}

function changesBy(trace: Trace, part: Call): string {
  const fields = [
    ...new Set(
      writesOf(trace, part).flatMap(({ field, value, previous }) =>
        String(value) === String(previous) ? [] : [field],
      ),
    ),
  ];
  if (fields.length === 0) return 'It changed nothing in this frame.';
  const more = fields.length - NAMES_SHOWN;
  return `It changed ${fields.slice(0, NAMES_SHOWN).join(', ')}${more > 0 ? ` and ${more} more` : ''}.`;
}

export const declaration = declareFigure({
  id: 'fifteen-parts',
  fields: FIELDS,
  world: 'current',
  scenarios: [SHOT_FLIGHT],
});

export function FifteenParts({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { part } = figure.state;
  const trace = shotTrace(figure.world);
  const counts = trace.root.children.map(routinesIn);
  const call = trace.root.children[part - 1] ?? trace.root;
  const changes = changesBy(trace, call);
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Part ${part}: ${PART_TITLES[part - 1]}. ${changes}`}
      lab={{ flight: SHOT_FLIGHT, position: { frame: SHOT_FRAME, part } }}
      wide
    >
      <Columns widths={[2, 3]}>
        <Panel title="The parts, and how many routines each called">
          <ol class="fifteen-parts">
            {PART_TITLES.map((title, index) => (
              <li
                key={title}
                aria-current={index + 1 === part ? 'step' : undefined}
                style={{ '--share': (counts[index] / Math.max(...counts)).toFixed(3) }}
              >
                <button type="button" onClick={() => figure.set({ part: index + 1 })}>
                  <span>{index + 1}</span> {title} <span>{formatNumber(counts[index] ?? 0)}</span>
                </button>
              </li>
            ))}
          </ol>
        </Panel>
        <Panel title="The engine’s main loop">
          <Source name="mainLoop" marked={[call.callerLine]} rows={26} />
        </Panel>
      </Columns>
      <Stepper label="Part" {...figure.bind('part')} name={`${PART_TITLES[part - 1]}.`}>
        {changes} <PartLink part={part}>See its code</PartLink>
      </Stepper>
    </Figure>
  );
}
