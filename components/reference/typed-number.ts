import { formatNumber } from '../kit/format.ts';

/** A whole number as people type it: −7,680, &1E00, $1E00 or 0x1E00. Anything else gives a message. */
export function readTypedNumber(
  typed: string,
  min: number,
  max: number,
): { value: number } | { problem: string } {
  const [, sign, hex, decimal] =
    /^([-−+]?)\s*(?:(?:&|\$|0x)([\da-f]+)|(\d+|\d{1,3}(?:,\d{3})+))$/i.exec(typed.trim()) ?? [];
  if (sign === undefined) return { problem: 'Type a whole number, such as 200 or &C8.' };
  const size = hex ? Number.parseInt(hex, 16) : Number(decimal.replaceAll(',', ''));
  const value = sign === '-' || sign === '−' ? 0 - size : size;
  return value >= min && value <= max
    ? { value }
    : { problem: `It must be from ${formatNumber(min)} to ${formatNumber(max)}.` };
}
