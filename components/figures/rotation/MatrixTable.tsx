import type { JSX } from 'preact';
import type { Matrix } from '../../../engine/game/index.ts';
import { toFraction } from '../../../engine/replay/index.ts';
import { formatNumber } from '../../kit/format.ts';
import { clamp } from '../../kit/vec.ts';
import type { MatrixId } from './experiments/attitude.ts';
import { PLANE_AXES } from './plane-axes.ts';
import './matrix-table.css';

interface Props {
  id: MatrixId;
  matrix: Matrix;
  /** With these, it shows each entry as stored, over its error. Without, it shows fractions. */
  errors?: readonly number[];
  /** The entries to mark as new. */
  marked?: readonly number[];
}

const COMPASS = ['east', 'up', 'north'];
const LEVEL = ['right', 'up', 'ahead'];
const WING_ROOF_NOSE = PLANE_AXES.map(({ label }) => label);
const COLUMNS = { 1: COMPASS, 2: WING_ROOF_NOSE, 3: LEVEL, 4: LEVEL };
/** The error whose bar reaches the edge of its cell. */
const LARGEST_ERROR = 12;

export function formatError(error: number): string {
  return (error >= 0.05 ? '+' : '') + formatNumber(error, 1);
}

/** One of the four matrices. Each entry has the colour of the plane's axis that it belongs to. */
export function MatrixTable({ id, matrix, errors, marked = [] }: Props): JSX.Element {
  function cell(row: number, column: number): JSX.Element {
    const entry = 3 * row + column;
    const { tone, term } = PLANE_AXES[id === 2 ? column : row];
    const fraction = toFraction(matrix[entry]);
    const bar = errors ? errors[entry] / LARGEST_ERROR : fraction;
    return (
      <td
        key={column}
        class={marked.includes(entry) ? `tone-${tone} marked` : `tone-${tone}`}
        data-term={term}
      >
        {errors ? matrix[entry] : formatNumber(fraction, 3)}
        {errors && <small>{formatError(errors[entry])}</small>}
        <i style={{ '--length': clamp(bar, -1, 1).toFixed(2) }} />
      </td>
    );
  }
  return (
    <table class={errors ? 'matrix-table with-errors' : 'matrix-table'}>
      <caption>Matrix {id}</caption>
      <thead>
        <tr>
          <td />
          {COLUMNS[id].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {(id === 2 ? COMPASS : WING_ROOF_NOSE).map((name, row) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {[0, 1, 2].map((column) => cell(row, column))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
