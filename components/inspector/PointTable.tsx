import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { clamp } from '../../engine/game/index.ts';
import { SPACE_WORDS } from '../../engine/questions/index.ts';
import type { Subject } from '../../engine/replay/index.ts';
import { AXES } from '../../engine/world/index.ts';
import { axisOfField, type PointRow, PRINT, type Radix } from './point-rows.ts';
import { useRowWindow } from './row-window.ts';
import { SPACE_TONES } from './space-tones.ts';
import './point-table.css';

interface Props {
  rows: readonly PointRow[];
  radix: Radix;
  /** A point picks out its row, and a cell of xPoint, yPoint or zPoint that one cell. */
  selection?: Subject;
  onSelect: (subject: Subject) => void;
  /** In rows. The table scrolls within it. */
  height?: number;
}

/** Columns count from 0 for the point's name. */
interface Place {
  readonly id: number;
  readonly column: number;
}

/** ARIA counts rows from 1, and the heading is the first. */
const FIRST_ROW_INDEX = 2;

const MOVES: Readonly<Record<string, readonly [down: number, right: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

/** The point that a selection is, or is a coordinate of. */
export function pointOf(selection: Subject | undefined): number | undefined {
  return placeOf(selection)?.id;
}

function placeOf(selection: Subject | undefined): Place | undefined {
  if (selection?.kind === 'point') return { id: selection.id, column: 0 };
  if (selection?.kind !== 'cell') return undefined;
  const axis = axisOfField(selection.field);
  return axis && { id: selection.index ?? 0, column: 1 + AXES.indexOf(axis) };
}

function subjectAt({ id, column }: Place): Subject {
  return column === 0
    ? { kind: 'point', id }
    : { kind: 'cell', field: `${AXES[column - 1]}Point`, index: id };
}

/** Takes up the room of rows that are not drawn. */
function gap(key: string, rows: number): JSX.Element | false {
  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: it is empty, and cannot take the focus
  return rows > 0 && <tr key={key} class="gap" style={{ '--span': rows }} aria-hidden="true" />;
}

/** Rows of the point tables, with the old value under the new. Arrow keys move the selection from cell to cell. */
export function PointTable({ rows, radix, selection, onSelect, height = 9 }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const picked = placeOf(selection);
  const cursor = picked && rows.some(({ id }) => id === picked.id) ? picked : { id: rows[0]?.id, column: 0 };
  const cursorRow = rows.findIndex(({ id }) => id === cursor.id);
  const { shown, skippedBelow, onScroll } = useRowWindow(rows.length, height, cursorRow);
  const movedByKey = useRef(false);
  const print = PRINT[radix];

  useEffect(() => {
    const scroller = box.current;
    const cell = scroller?.querySelector<HTMLElement>('[tabindex="0"]');
    // Measuring forces a layout, which is too slow to do at each step of a scrubber.
    if (!scroller || !cell || cursor !== picked) return;
    if (movedByKey.current || scroller.contains(document.activeElement)) cell.focus({ preventScroll: true });
    movedByKey.current = false;
    // Only the table scrolls, never the page, and a row is kept clear of the heading that sticks above it.
    const { offsetTop, offsetHeight } = cell;
    scroller.scrollTop = clamp(
      scroller.scrollTop,
      offsetTop + 2 * offsetHeight - scroller.clientHeight,
      offsetTop - 2 * offsetHeight,
    );
  }, [cursor.id, cursor.column, rows.length]);

  function move(event: KeyboardEvent): void {
    const step = MOVES[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const { id } = rows[clamp(cursorRow + step[0], 0, rows.length - 1)];
    const column = clamp(cursor.column + step[1], 0, AXES.length);
    movedByKey.current = id !== cursor.id;
    onSelect(subjectAt({ id, column }));
  }
  function pick({ target }: MouseEvent): void {
    const cell = (target as Element).closest<HTMLTableCellElement>('tbody :is(th, td)');
    const row = cell && rows[Number(cell.parentElement?.getAttribute('aria-rowindex')) - FIRST_ROW_INDEX];
    if (cell && row) onSelect(subjectAt({ id: row.id, column: cell.cellIndex % 4 }));
  }
  const tabIndex = (id: number, column: number): number =>
    id === cursor.id && column === cursor.column ? 0 : -1;

  function drawRow(rowIndex: number): JSX.Element {
    const { id, name, value, old, written, space } = rows[rowIndex];
    return (
      <tr
        key={id}
        aria-rowindex={FIRST_ROW_INDEX + rowIndex}
        data-term={`point-${id}`}
        aria-selected={id === picked?.id || undefined}
      >
        <th scope="row" tabIndex={tabIndex(id, 0)}>
          {id} <small>{name}</small>
        </th>
        {AXES.map((axis, index) => (
          <td
            key={axis}
            class={written.includes(axis) ? 'written' : undefined}
            tabIndex={tabIndex(id, index + 1)}
          >
            {print(value[axis])}
            {old[axis] !== value[axis] && <small> was {print(old[axis])}</small>}
          </td>
        ))}
        <td class={`tone-${SPACE_TONES[space]}`}>{SPACE_WORDS[space].label}</td>
      </tr>
    );
  }

  return (
    <div ref={box} class="point-table" style={{ '--rows': height }} onScroll={onScroll}>
      <table
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table is what ARIA advises for a grid
        role="grid"
        aria-label="The point tables"
        aria-rowcount={rows.length + 1}
        onKeyDown={move}
        onClick={pick}
      >
        <thead>
          <tr aria-rowindex={1}>
            <th scope="col">Point</th>
            {AXES.map((axis) => (
              <th key={axis} scope="col">
                {radix === 'bytes' ? `${axis} Hi Lo` : axis}
              </th>
            ))}
            <th scope="col">Space</th>
          </tr>
        </thead>
        <tbody>
          {shown.flatMap(({ index, skipped }, place) => [gap(`gap ${place}`, skipped), drawRow(index)])}
          {gap('last gap', skippedBelow)}
        </tbody>
      </table>
      {rows.length === 0 && <p>This step wrote to no point.</p>}
    </div>
  );
}
