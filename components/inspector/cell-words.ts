import type { Cell, CellValue } from '../../engine/replay/index.ts';
import { formatCell, formatCount } from '../kit/format.ts';

/** `zPoint[228]` or `thrust`. */
export function cellName({ field, index }: Cell): string {
  return index === undefined ? field : `${field}[${index}]`;
}

export function formatValue(value: CellValue): string {
  return typeof value === 'number' ? formatCell(value) : formatCount(value.length, 'item');
}
