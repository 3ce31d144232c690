// How numbers are printed, in prose and in figures alike.

import type { Vec } from './vec.ts';

const MINUS = '−';

/** A quantity, with commas and a true minus sign: −7,680. */
export function formatNumber(value: number, digits = 0): string {
  const size = Math.abs(value).toFixed(digits);
  const sign = value < 0 && Number(size) !== 0 ? MINUS : '';
  return sign + size.replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** A value as the machine holds it, without commas: −7680. */
export function formatCell(value: number): string {
  return String(value).replace('-', MINUS);
}

/** (−10, −4, −236) */
export function formatVector({ x, y, z }: Vec): string {
  return `(${[x, y, z].map(formatCell).join(', ')})`;
}

/** Hexadecimal as the BBC Micro writes it, a negative number in two's complement: &247F. */
export function formatHex(value: number, digits = 4): string {
  return `&${(value >>> 0).toString(16).toUpperCase().padStart(digits, '0').slice(-digits)}`;
}

export function formatDegrees(degrees: number): string {
  return `${formatNumber(degrees)}°`;
}

/** A share of a whole: 65%. */
export function formatPercent(part: number, whole: number): string {
  return `${formatNumber((100 * part) / whole)}%`;
}

/** A speed of descent, which the game counts in 256ths of a foot a frame. */
export function formatSink(sink: number): string {
  return `${formatNumber(sink)}/256 ft`;
}

/** 1 frame, 39 frames; 1 entry, 2 entries. The noun agrees with the number as it is printed. */
export function formatCount(count: number, noun: string, plural = `${noun}s`): string {
  return `${formatNumber(count)} ${formatNumber(Math.abs(count)) === '1' ? noun : plural}`;
}

export function formatFeet(feet: number): string {
  return formatCount(feet, 'foot', 'feet');
}

/** Within a sentence: "in frame 12". What comes before frame 0 has a number only in links and code. */
export function formatFrame(frame: number): string {
  return frame < 0 ? 'the game’s set-up' : `frame ${frame}`;
}

/** As a label, or to begin a sentence: "Frame 12". */
export function formatFrameLabel(frame: number): string {
  return frame < 0 ? 'Set-up' : `Frame ${frame}`;
}

/** On a slider that is already labelled "Frame". */
export function formatFrameNumber(frame: number): string {
  return frame < 0 ? 'set-up' : String(frame);
}
