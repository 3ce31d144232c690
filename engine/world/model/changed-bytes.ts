import type { TableName, World } from '../../game/index.ts';
import { TABLE_NAMES } from '../table-names.ts';

export interface ChangedByte {
  readonly table: TableName;
  readonly index: number;
  readonly was: number;
  readonly now: number;
}

/** Where two worlds with tables of the same lengths differ, in the order of the tables. */
export function changedBytes(before: World, after: World): ChangedByte[] {
  return TABLE_NAMES.flatMap((table) =>
    [...after[table]]
      .map((now, index) => ({ table, index, was: before[table][index], now }))
      .filter(({ was, now }) => was !== now),
  );
}
