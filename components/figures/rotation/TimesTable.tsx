// A teaching model of Multiply8x8. The engine just multiplies, since the original's answer is exact.

import type { JSX } from 'preact';
import { lower, multiply8x8, upper } from '../../../engine/game/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Controls } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatHex, formatNumber } from '../../kit/format.ts';
import { CellTable } from '../../kit/views/CellTable.tsx';
import './times-table.css';

const FIELDS = { a: integer(0, 255, 0xb5), b: integer(0, 255, 0x7d) };
const DIGITS = Array.from({ length: 16 }, (_, digit) => digit);

function hex(digit: number): string {
  return digit.toString(16).toUpperCase();
}

function formatByte(byte: number): string {
  return `${byte} = ${formatHex(byte, 2)}`;
}

export const declaration = declareFigure({ id: 'times-table', fields: FIELDS, world: 'none' });

export function TimesTable({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { a, b } = figure.state;
  const looks = [
    { row: upper(a), column: upper(b), place: 256, tone: 'blue' },
    { row: upper(a), column: lower(b), place: 16, tone: 'orange' },
    { row: lower(a), column: upper(b), place: 16, tone: 'green' },
    { row: lower(a), column: lower(b), place: 1, tone: 'purple' },
  ] as const;
  const total = multiply8x8(a, b);

  function cell(row: number, column: number): JSX.Element {
    const index = looks.findIndex((look) => look.row === row && look.column === column);
    const inLine = looks.some(
      (look) => (look.row === row && column < look.column) || (look.column === column && row < look.row),
    );
    const found = index >= 0 && { class: `found tone-${looks[index].tone}`, 'data-term': `look-${index}` };
    return (
      <td key={column} class={inLine ? 'in-line' : undefined} {...found}>
        {row * column}
      </td>
    );
  }
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`${a} times ${b} is ${total}, from four looks at the table.`}
      wide
    >
      <Columns widths={[3, 2]}>
        <table class="times-table" aria-label="The times table, up to 15 times 15">
          <tbody>
            <tr>
              <td>×</td>
              {DIGITS.map((column) => (
                <th key={column} scope="col">
                  {hex(column)}
                </th>
              ))}
            </tr>
            {DIGITS.map((row) => (
              <tr key={row}>
                <th scope="row">{hex(row)}</th>
                {DIGITS.map((column) => cell(row, column))}
              </tr>
            ))}
          </tbody>
        </table>
        <div style={{ '--name-width': '28%' }}>
          <CellTable
            label="The four products and their sum"
            columns={['Digits', 'Table', 'Place', 'Worth']}
            format={formatNumber}
            rows={[
              ...looks.map(({ row, column, place, tone }, index) => ({
                name: `${hex(row)} × ${hex(column)}`,
                tone,
                term: `look-${index}`,
                cells: [row * column, `× ${place}`, row * column * place],
              })),
              { name: `${a} × ${b}`, cells: ['', '', { value: total, written: true }] },
            ]}
          />
          <Controls>
            <Slider label="Rows" {...figure.bind('a')} format={formatByte} />
            <Slider label="Columns" {...figure.bind('b')} format={formatByte} />
          </Controls>
        </div>
      </Columns>
    </Figure>
  );
}
