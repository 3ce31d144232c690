import type { World } from '../../game/index.ts';
import { isLineTable, tableLength } from '../sizes.ts';
import { TABLE_NAMES } from '../table-names.ts';
import { type Finding, finding } from './finding.ts';

/** Line 61, the right bullet trail, is the last that the engine needs. */
const MIN_LINES = 62;
const MAX_LINES = 200;

/** Rule 1: there are 62 to 200 lines, and every table has all its entries. A line table may have some to spare. */
export function* checkSize(world: World): Generator<Finding> {
  const lines = world.numberOfLines[0];
  if (lines < MIN_LINES || lines > MAX_LINES) {
    const fault = `holds ${lines}, but a world has from ${MIN_LINES} to ${MAX_LINES} lines`;
    yield finding(1, { kind: 'table', id: 'numberOfLines' }, fault);
    return;
  }
  for (const id of TABLE_NAMES) {
    const { length } = world[id];
    const needed = tableLength(id, lines);
    if (length < needed || (length > needed && !isLineTable(id))) {
      yield finding(1, { kind: 'table', id }, `has a length of ${length}, but needs ${needed}`);
    }
  }
}
