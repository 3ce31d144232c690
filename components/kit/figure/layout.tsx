// Ways to arrange the inside of a figure.

import type { ComponentChildren, JSX } from 'preact';
import './figure.css';

interface Props {
  children: ComponentChildren;
}

/** Side by side where there is room, and stacked on a phone. `widths` are shares, such as [3, 2]. */
export function Columns({ widths, children }: Props & { widths?: readonly number[] }): JSX.Element {
  const style = widths && { '--columns': widths.map((share) => `minmax(0,${share}fr)`).join(' ') };
  return (
    <div class="columns" style={style}>
      {children}
    </div>
  );
}

/** A stack of views, with a small title over it if one is given. */
export function Panel({ title, children }: Props & { title?: string }): JSX.Element {
  return (
    <div class="panel">
      {title && <p class="panel-title">{title}</p>}
      {children}
    </div>
  );
}

/** Controls, two to a row where there is room. A Scrubber or a Stepper takes a whole row. */
export function Controls({ children }: Props): JSX.Element {
  return <div class="controls">{children}</div>;
}

/** A full table, or anything else that is there for those who ask. It opens without JavaScript too. */
export function More({ label, children }: Props & { label: string }): JSX.Element {
  return (
    <details class="more">
      <summary>{label}</summary>
      <div class="panel">{children}</div>
    </details>
  );
}

/** A sentence that changes with the state. Room is kept for `lines` of it, and `phoneLines` on a phone. */
export function Status(props: Props & { lines?: number; phoneLines?: number }): JSX.Element {
  const { lines = 1, phoneLines = lines + 1, children } = props;
  return (
    <p class="status" style={{ '--lines': lines, '--phone-lines': phoneLines }}>
      {children}
    </p>
  );
}
