// The two tables of a live call: what went in and came out, and the cells that it changed.

import type { ComponentChildren, JSX } from 'preact';
import type { Write } from '../../engine/trace/index.ts';
import { formatCount, formatNumber } from '../kit/format.ts';
import { VariableLink } from '../kit/links/reference.tsx';
import { describeCell, describeValue, netChanges } from './values.ts';
import './reference.css';

export interface NamedValue {
  readonly name: string;
  readonly value: unknown;
  /** True for a variable of the state, as against an argument. */
  readonly isVariable?: boolean;
}

/** A box that scrolls if what it holds is long, and that the keyboard can scroll too. */
export function ScrollBox({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the focus
    <section class="scroll-box" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

export function ValueTable({ title, values }: { title: string; values: readonly NamedValue[] }): JSX.Element {
  return (
    <table class="values">
      <caption>{title}</caption>
      <tbody>
        {values.map(({ name, value, isVariable }) => (
          <tr key={name}>
            <th scope="row">{isVariable ? <VariableLink name={name} /> : <code>{name}</code>}</th>
            <td>{describeValue(value)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A result's members each get a row. */
export function resultRows(result: unknown): NamedValue[] {
  const hasMembers = typeof result === 'object' && result !== null && !Array.isArray(result);
  return Object.entries(hasMembers ? result : { result }).map(([name, value]) => ({ name, value }));
}

const ROWS_SHOWN = 120;

export function ChangeTable({ writes }: { writes: readonly Write[] }): JSX.Element {
  const { changed, unchanged } = netChanges(writes);
  const cells = changed.filter(({ field }) => field !== 'canopy' && field !== 'dashboard');
  const notes = [
    cells.length > ROWS_SHOWN && `The first ${ROWS_SHOWN} of ${formatNumber(cells.length)} cells are listed.`,
    cells.length < changed.length &&
      `It changed ${formatCount(changed.length - cells.length, 'byte')} of the picture.`,
    changed.length === 0 && 'This call changed no cell of the state.',
    unchanged > 0 && `It wrote to ${formatCount(unchanged, 'cell')} that ended as before.`,
  ];
  return (
    <div>
      {cells.length > 0 && (
        <ScrollBox label="Cells changed">
          <table class="values changes">
            <thead>
              <tr>
                <th scope="col">{formatCount(cells.length, 'cell')} changed</th>
                <th scope="col">Before</th>
                <th scope="col">After</th>
              </tr>
            </thead>
            <tbody>
              {cells.slice(0, ROWS_SHOWN).map(({ field, index, previous, value }) => (
                <tr key={`${field} ${index}`}>
                  <th scope="row">
                    <VariableLink name={field} />
                    {index !== undefined && <code>[{index}]</code>}
                  </th>
                  <td>{describeCell(previous)}</td>
                  <td>{describeCell(value)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </ScrollBox>
      )}
      <p class="table-note">{notes.filter(Boolean).join(' ')}</p>
    </div>
  );
}
