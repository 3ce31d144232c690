import { CELL } from '../../engine/game/index.ts';
import { formatNumber } from '../kit/format.ts';

/** A range, which the tables hold in cells. */
export function inFeet(cells: number): string {
  return `${formatNumber(cells * CELL)} ft`;
}
