import { range } from 'd3-array';
import type { JSX } from 'preact';
import { POINT_COUNT } from '../../../engine/game/index.ts';
import { cellsOfPoint } from '../../../engine/questions/index.ts';
import { readCell } from '../../../engine/replay/index.ts';
import { cellName, formatValue } from '../../inspector/cell-words.ts';
import { pointOf } from '../../inspector/PointTable.tsx';
import { moment, select, session } from '../session/session.ts';
import { Menu } from './Menu.tsx';

/** A point's bare numbers. The table also says what they mean, which rests on the original's routines. */
export function EditedPointsPanel(): JSX.Element {
  const point = pointOf(session.value.selection) ?? 0;
  return (
    <>
      <Menu
        label="Point"
        value={point}
        options={range(POINT_COUNT).map((id) => [id, String(id)])}
        onChange={(id) => select({ kind: 'point', id })}
      />
      <div class="lab-chips">
        {cellsOfPoint(point).map((cell) => (
          <button key={cell.field} type="button" onClick={() => select({ kind: 'cell', ...cell })}>
            {cellName(cell)} = {formatValue(readCell(moment.value.game, cell))}
          </button>
        ))}
      </div>
      <p class="lab-withheld">
        Edited code can put anything in a point, so the lab does not say which space it is in. Pick a
        coordinate to see who wrote it.
      </p>
    </>
  );
}
