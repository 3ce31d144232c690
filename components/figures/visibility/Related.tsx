import type { JSX } from 'preact';
import {
  LINES_PER_PASS,
  RELATED_POINTS_CAPACITY,
  RELATED_POINTS_SEARCH_LIMIT,
} from '../../../engine/game/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Controls, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCount } from '../../kit/format.ts';
import { Readout } from '../../kit/views/Readout.tsx';
import { LAKE_FLIGHT } from '../../scenarios/visibility-lake.ts';
import { MOST_PASSES, type Search, searchFor } from './experiments/long-search.ts';
import './visibility.css';

const FIELDS = { passes: integer(1, MOST_PASSES, MOST_PASSES) };
const NEEDED = { tone: 'blue', term: 'needed' } as const;
const NEEDLESS = { tone: 'purple', term: 'needless' } as const;

function Slots({ entries, from, to }: Pick<Search, 'entries'> & { from: number; to: number }): JSX.Element {
  return (
    <ol class="slots" start={from + 1}>
      {Array.from({ length: to - from }, (_, index) => {
        const entry = entries.at(from + index);
        const style = entry && (entry.isNeedless ? NEEDLESS : NEEDED);
        return (
          <li key={index} class={`tone-${style?.tone ?? 'grey'}`} data-term={style?.term}>
            {entry?.point}
          </li>
        );
      })}
    </ol>
  );
}

export const declaration = declareFigure({
  id: 'related-points',
  fields: FIELDS,
  world: 'quoted',
  scenarios: [LAKE_FLIGHT],
});

export function Related({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { passes } = figure.state;
  const { looks, entries } = searchFor(figure.world, passes);
  const needless = entries.filter(({ isNeedless }) => isNeedless).length;
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`With time for ${LINES_PER_PASS * passes} checks, the engine makes ${looks}, and notes ${formatCount(entries.length, 'point')}.`}
    >
      <Panel title="relatedPoints at the end of the frame">
        <Slots entries={entries} from={0} to={RELATED_POINTS_SEARCH_LIMIT} />
        <p class="slots-limit">The search stops once the list reaches here</p>
        <Slots entries={entries} from={RELATED_POINTS_SEARCH_LIMIT} to={RELATED_POINTS_CAPACITY} />
      </Panel>
      <Readout
        readings={[
          { name: 'Checks made', value: looks },
          { name: 'Object visible', value: entries.length - needless, ...NEEDED },
          { name: 'Object hidden', value: needless, ...NEEDLESS },
        ]}
      />
      <Controls>
        <Slider
          label="Time for"
          {...figure.bind('passes')}
          format={(count) => `${LINES_PER_PASS * count} checks`}
        />
      </Controls>
    </Figure>
  );
}
