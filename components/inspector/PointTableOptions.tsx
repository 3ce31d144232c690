import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { World } from '../../engine/game/index.ts';
import { Choice } from '../kit/controls/Choice.tsx';
import { Select } from '../kit/controls/Select.tsx';
import { filtersOf, type Radix } from './point-rows.ts';
import './point-table.css';

export interface TableOptions {
  readonly filter: string;
  readonly radix: Radix;
}

interface Props {
  world: World;
  options: TableOptions;
  onChange: (changes: Partial<TableOptions>) => void;
}

const RADIX_WORDS: readonly (readonly [Radix, string])[] = [
  ['decimal', 'Decimal'],
  ['hex', 'Hex'],
  ['bytes', 'Hi Lo'],
];

/** Chooses which rows a PointTable shows, and how it prints them. */
export function PointTableOptions({ world, options, onChange }: Props): JSX.Element {
  const filters = useMemo(() => filtersOf(world), [world]);
  return (
    <div class="control point-table-options">
      <Select
        label="Show"
        options={filters}
        value={options.filter}
        onChange={(filter) => onChange({ filter })}
      />
      <Choice
        label="Numbers"
        hideLabel
        options={RADIX_WORDS}
        value={options.radix}
        onChange={(radix) => onChange({ radix })}
      />
    </div>
  );
}
