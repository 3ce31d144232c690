import type { JSX } from 'preact';
import { LINE_POINT_COUNT } from '../../../engine/game/index.ts';
import { positionOf, writesTo } from '../../../engine/trace/index.ts';
import { pointName } from '../../../engine/world/index.ts';
import { whereabouts } from '../../inspector/call-words.ts';
import { projectedPoints } from '../../inspector/point-places.ts';
import { Select } from '../../kit/controls/Select.tsx';
import { Stepper } from '../../kit/controls/Stepper.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { Bits } from '../../kit/views/Bits.tsx';
import { SHOT_FLIGHT } from '../../scenarios/points-shot.ts';
import { shotTrace } from '../shared/bridge-shot.ts';
import { TOWER_TOP } from './experiments/tower.ts';

const FIELDS = { point: integer(0, LINE_POINT_COUNT - 1, TOWER_TOP), change: integer(0, 9, 2) };

const MEANINGS = [
  'rotated',
  'unused',
  'far to a side',
  'far up or down',
  'left',
  'below',
  'unused',
  'pixels',
];

export const declaration = declareFigure({
  id: 'status-bits',
  fields: FIELDS,
  world: 'ours',
  scenarios: [SHOT_FLIGHT],
});

export function StatusBits({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { point } = figure.state;
  const trace = shotTrace(figure.world);
  const cell = { field: 'pointStatus', index: point };
  const changes = writesTo(trace, cell).filter(({ value, previous }) => value !== previous);
  const change = Math.min(figure.state.change, changes.length);
  const write = changes[change - 1];
  const byte = Number(write?.value ?? trace.start.pointStatus[point]);
  const sentence = write
    ? `${byte ? 'Set' : 'Cleared'} by ${whereabouts(write.call)}.`
    : 'As the frame begins.';
  const name = byte === 0 ? 'Nothing is known.' : byte & 1 ? 'Projected.' : 'In camera space.';
  const offered = [...new Set([...projectedPoints(trace), point])].sort((a, b) => a - b);
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`The status of point ${point} is ${byte}. ${sentence}`}
      lab={{
        flight: SHOT_FLIGHT,
        position: positionOf(trace, write?.call ?? trace.root.children[0]),
        selection: { kind: 'cell', ...cell },
      }}
    >
      <Bits name={`pointStatus[${point}] = ${byte}`} value={byte} tone="blue" meanings={MEANINGS} />
      <Stepper label="Change" {...figure.bind('change')} max={changes.length} value={change} name={name}>
        {sentence}
      </Stepper>
      <div class="control">
        <Select
          label="Point"
          options={offered.map((id) => [id, `Point ${id}: ${pointName(figure.world, id)}`])}
          {...figure.bind('point')}
        />
      </div>
    </Figure>
  );
}
