import type { JSX } from 'preact';
import type { TableName } from '../../engine/game/index.ts';
import { Figure } from '../kit/figure/Figure.tsx';
import { useFigure } from '../kit/figure/use-figure.ts';
import { formatCount } from '../kit/format.ts';
import { EntryGrid } from './EntryGrid.tsx';

/** One of the twenty tables, from whichever world is on show. */
export function WorldTable({ name }: { name: TableName }): JSX.Element {
  const figure = useFigure({ id: 'world-table', fields: {}, world: 'current' });
  const entries = figure.world[name];
  const size = formatCount(entries.length, 'byte');
  return (
    <Figure
      of={figure}
      caption={`The ${size} of ${name} as the world supplies them, each under its index.`}
      summary={`${size}.`}
    >
      <EntryGrid label={`The world’s ${name}`} entries={entries} />
    </Figure>
  );
}
