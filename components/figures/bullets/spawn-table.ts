// The cells that FireGuns works in, as they stand after one of its steps.

import type { Turned } from '../../../engine/game/index.ts';
import type { Write } from '../../../engine/trace/index.ts';
import { AXES } from '../../../engine/world/index.ts';
import type { Vec } from '../../kit/vec.ts';
import type { Cell, Row } from '../../kit/views/CellTable.tsx';
import type { FiringStep } from './experiments/aimed-shot.ts';
import { STEP_TEXTS } from './experiments/spawn-steps.ts';
import { ENDS, TEMPORARY, VELOCITY } from './trails.ts';

/** The vector that a step's rotation left in the original's xTemp1, yTemp1 and zTemp1. The engine returns it. */
export function temporaryOf({ call }: FiringStep): Vec | undefined {
  return call.children.map(({ result }) => (result as Partial<Turned> | undefined)?.vector).find(Boolean);
}

/** A row whose values are those of the last step that wrote it. What an earlier shot left there is not shown. */
function row(
  steps: readonly FiringStep[],
  wrote: (step: FiringStep) => Vec | undefined,
): Pick<Row, 'note' | 'cells'> {
  const history = steps.flatMap((step, index) => {
    const value = wrote(step);
    return value ? { value, index } : [];
  });
  const [now, before] = history.reverse();
  const written = now?.index === steps.length - 1;
  const cells = AXES.map(
    (axis): Cell => ({ value: now?.value[axis], old: written ? before?.value[axis] : undefined, written }),
  );
  return { note: now ? STEP_TEXTS[now.index].space : 'not written yet', cells };
}

function vectorWritten(writes: readonly Write[], table: 'Point' | 'Object', id: number): Vec | undefined {
  const [x, y, z] = AXES.map(
    (axis) => writes.findLast(({ field, index }) => field === axis + table && index === id)?.value,
  );
  return x === undefined ? undefined : ({ x, y, z } as Vec);
}

/** `steps` runs from the first step to the one on show. */
export function spawnRows(steps: readonly FiringStep[]): { objects: Row[]; workings: Row[] } {
  const entry = (table: 'Point' | 'Object', id: number, style: Pick<Row, 'tone' | 'term'>): Row => ({
    name: `${table.toLowerCase()} ${id}`,
    tone: style.tone,
    term: style.term,
    ...row(steps, ({ writes }) => vectorWritten(writes, table, id)),
  });
  return {
    objects: ENDS.map((end) => {
      const object = entry('Object', end.object, end);
      return {
        ...object,
        note: (object.cells[0] as Cell).value === undefined ? `${end.name}: not there yet` : end.name,
      };
    }),
    workings: [
      ...ENDS.map((end) => entry('Point', end.velocity, VELOCITY)),
      ...ENDS.map((end) => entry('Point', end.point, end)),
      { name: 'temporary', ...TEMPORARY, ...row(steps, temporaryOf), note: 'the last vector rotated' },
    ],
  };
}

/** A row's name as a link holds it, which is also how the lab names a selection: `object.14`. */
export function rowKey(name: string): string {
  return name.replace(' ', '.');
}

export const ROW_KEYS = Object.values(spawnRows([]))
  .flat()
  .map(({ name }) => rowKey(name));
