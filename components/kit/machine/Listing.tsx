import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type ListingLine, operandText } from '../../../engine/machine/index.ts';
import { formatHex } from '../format.ts';
import './listing.css';

interface Props {
  label: string;
  lines: readonly ListingLine[];
  /** The address of a byte of the instruction to pick out. */
  current?: number;
  /** A fixed height in lines. */
  rows?: number;
  /** The address to keep in sight within that height, if not the current one. */
  inSight?: number;
  /** Gives each line an ID, and makes its address a link to it. */
  anchorOf?: (address: number) => string;
}

export function holdsAddress({ address, size }: ListingLine, wanted = -1): boolean {
  return wanted >= address && wanted < address + size;
}

function Line({
  line,
  isCurrent,
  anchor,
}: {
  line: ListingLine;
  isCurrent: boolean;
  anchor?: string;
}): JSX.Element {
  const { address, bytes, label, mnemonic, href, comment, rewritten } = line;
  const [before, operand, after] = operandText(line);
  return (
    <li id={anchor} aria-current={isCurrent || undefined}>
      {label && <b>.{label} </b>}
      <span class="at">{anchor ? <a href={`#${anchor}`}>{formatHex(address)}</a> : formatHex(address)} </span>
      <span class="bytes">
        {bytes.map((byte, index) => {
          const digits = formatHex(byte, 2).slice(1);
          return [
            rewritten?.includes(address + index) ? <mark title="Rewritten">{digits}</mark> : digits,
            ' ',
          ];
        })}
      </span>
      <span>
        <span class="mnemonic">{mnemonic}</span> {before}
        {href ? <a href={href}>{operand}</a> : operand}
        {after}
      </span>
      {comment && <i> {comment}</i>}
    </li>
  );
}

/** 6502 instructions, each with its address and its bytes. */
export function Listing({ label, lines, current, rows, inSight = current, anchorOf }: Props): JSX.Element {
  const box = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const list = box.current;
    const line = list?.querySelectorAll('li')[lines.findIndex((each) => holdsAddress(each, inSight))];
    if (!rows || !list || !line) return;
    const top = line.offsetTop - list.scrollTop;
    if (top < 0 || top + 2 * line.offsetHeight > list.clientHeight)
      list.scrollTop = line.offsetTop - list.clientHeight / 4;
  }, [inSight, lines[0]?.address]);

  return (
    <ol
      ref={box}
      class="assembly"
      aria-label={label}
      style={rows ? { '--rows': rows } : undefined}
      tabIndex={rows ? 0 : undefined}
    >
      {lines.map((line) => (
        <Line
          key={line.address}
          line={line}
          isCurrent={holdsAddress(line, current)}
          anchor={anchorOf?.(line.address)}
        />
      ))}
    </ol>
  );
}
