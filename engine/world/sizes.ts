import { LINE_POINT_COUNT, OBJECT_COUNT, type TableName, type World } from '../game/index.ts';
import { TABLE_NAMES } from './table-names.ts';

/** True of the three tables that have an entry for each line. */
export function isLineTable(table: TableName): boolean {
  return table.startsWith('line') || table === 'maxLineDistance';
}

/** How many entries a table has, in a world with this many lines. */
export function tableLength(table: TableName, lines: number): number {
  if (table === 'numberOfLines') return 1;
  if (isLineTable(table)) return lines;
  if (table.includes('Point')) return LINE_POINT_COUNT;
  if (table.includes('Group')) return 32;
  return table.includes('Zone') ? 21 : OBJECT_COUNT;
}

/** Tables of the right lengths, with every entry 0 but the number of lines. */
export function emptyWorld(lines: number): World {
  const tables = TABLE_NAMES.map((table) => [table, new Uint8Array(tableLength(table, lines))]);
  return { ...Object.fromEntries(tables), numberOfLines: Uint8Array.of(lines) };
}
