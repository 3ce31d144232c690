// What an edit did, in words.

import type { Difference, Sameness } from '../../engine/editing/index.ts';
import type { Fault } from '../../engine/replay/index.ts';
import { cellName, formatValue } from '../inspector/cell-words.ts';
import { formatCount, formatFrame } from '../kit/format.ts';
import type { Comparison } from './workbench.ts';

function differenceWords({ frame, cell, others }: Difference): string {
  const when = `The first difference is in ${formatFrame(frame)}`;
  if (!cell) return `${when}, in what the game sounds or prints.`;
  const [edited, original] = [formatValue(cell.edited), formatValue(cell.original)];
  const what = edited === original ? 'holds something else' : `is ${edited} instead of ${original}`;
  const rest =
    others > 0 ? `, and ${formatCount(others, 'other variable differs', 'other variables differ')} too` : '';
  return `${when}: ${cellName(cell)} ${what}${rest}.`;
}

function samenessWords(sameness: Sameness): string {
  if (sameness.why === 'unknown') return 'Nothing differs: every frame ends exactly as it did.';
  if (sameness.why === 'neverCalled') {
    const { callers } = sameness;
    const names = callers.length > 3 ? 'any routine that uses this code' : callers.join(' or ');
    return `Nothing differs, because this flight never calls ${names}.`;
  }
  const { frame, write, by } = sameness;
  return `Nothing differs. In ${formatFrame(frame)} the edited game sets ${cellName(write)} to ${formatValue(write.value)}, but ${by} writes over it.`;
}

export function verdictOn({ difference, contrast, sameness }: Comparison): string {
  if (difference)
    return (
      differenceWords(difference) + (contrast?.amounts.some(Boolean) ? '' : ' The picture never changes.')
    );
  return sameness
    ? samenessWords(sameness)
    : 'This is the game’s own code. Change it, and the flight is flown again.';
}

export function faultWords({ message, name, line, within, frame }: Fault): string {
  const place = [
    name,
    line && `line ${line}`,
    within && `in the game’s own ${within}`,
    frame !== undefined && `in ${formatFrame(frame)}`,
  ]
    .filter(Boolean)
    .join(', ');
  return place ? `${name ? place : `Stopped ${place}`}: ${message}` : message;
}
