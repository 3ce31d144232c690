// A browser takes far longer to lay out 256 rows than the engine takes to fill them, so a table that scrolls holds
// only the rows near those in sight.

import type { TargetedEvent } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

const SPARE_ROWS = 3;

export interface RowWindow {
  /** The rows to draw, in order, each with the number left out just above it. */
  readonly shown: readonly { readonly index: number; readonly skipped: number }[];
  readonly skippedBelow: number;
  onScroll(event: TargetedEvent<HTMLElement>): void;
}

/** Of `count` rows, `height` are in sight under a heading. Row `kept` is always drawn, so that it can hold the focus. */
export function useRowWindow(count: number, height: number, kept: number): RowWindow {
  // The build draws every row, since without JavaScript none could be added.
  const [top, setTop] = useState<number>();
  useLayoutEffect(() => setTop(0), []);

  const first = top === undefined ? 0 : Math.min(top, count - height) - SPARE_ROWS;
  const last = top === undefined ? count : top + height + SPARE_ROWS;
  const indexes = Array.from({ length: count }, (_, index) => index).filter(
    (index) => index === kept || (index >= first && index <= last),
  );
  return {
    shown: indexes.map((index, place) => ({ index, skipped: index - (indexes[place - 1] ?? -1) - 1 })),
    skippedBelow: count - (indexes.at(-1) ?? -1) - 1,
    onScroll: ({ currentTarget: { scrollTop, offsetHeight } }) =>
      setTop(Math.floor((scrollTop * (height + 1)) / offsetHeight)),
  };
}
