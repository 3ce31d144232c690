import type { ComponentChildren, JSX } from 'preact';
import { formatCell } from '../format.ts';
import type { Tone } from '../tone.ts';
import './cell-table.css';

export interface Cell {
  /** Undefined for a cell whose contents mean nothing yet. */
  readonly value: number | string | undefined;
  /** What it held before. It is shown under the value if it was different. */
  readonly old?: number | string;
  /** Marks the cell as written, even if with the value that it had. */
  readonly written?: boolean;
}

export interface Row {
  readonly name: string;
  /** A few words under the name, such as the space that a point is in. */
  readonly note?: string;
  readonly tone?: Tone;
  readonly term?: string;
  readonly cells: readonly (Cell | number | string)[];
}

interface Props {
  /** What the table holds, for screen readers. */
  label: string;
  /** The heading over the names, and then one for each cell. */
  columns: readonly string[];
  rows: readonly Row[];
  format?: (value: number) => string;
  /** The name of the row that the reader has picked. With `onPick`, each row's name is a button. */
  picked?: string;
  onPick?: (name: string) => void;
}

function asCell(cell: Cell | number | string): Cell {
  return typeof cell === 'object' ? cell : { value: cell };
}

/** Named rows of values, with the old value beside the new. Its size does not depend on the values. */
export function CellTable({ label, columns, rows, format = formatCell, picked, onPick }: Props): JSX.Element {
  const print = (value: Cell['value']): ComponentChildren =>
    typeof value === 'number' ? format(value) : (value ?? '·');
  return (
    <table class="cell-table" aria-label={label}>
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, note, tone = 'ink', term, cells }) => (
          <tr key={name} class={`tone-${tone}`} data-term={term}>
            <th scope="row">
              {onPick ? (
                <button type="button" aria-pressed={name === picked} onClick={() => onPick(name)}>
                  {name}
                </button>
              ) : (
                name
              )}{' '}
              {note !== undefined && <small>{note}</small>}
            </th>
            {cells.map(asCell).map(({ value, old, written }, index) => (
              <td key={index} class={written ? 'written' : undefined}>
                <span>{print(value)}</span>
                {old !== undefined && old !== value && <small>was {print(old)}</small>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
