import type { JSX } from 'preact';
import './strip.css';

/** What kind of thing happened in each frame, if anything did. A kind is its cells' class and their term. */
export type StripRow = readonly (string | undefined)[];

/** A path for each kind. A run of like frames is a single stroke, so 44,000 cells take a few kB. */
function pathsOf(rows: readonly StripRow[]): [kind: string, path: string][] {
  const paths = new Map<string, string>();
  for (const [row, kinds] of rows.entries()) {
    for (let start = 0, end = 1; start < kinds.length; start = end++) {
      const kind = kinds[start];
      while (end < kinds.length && kinds[end] === kind) end++;
      if (kind) paths.set(kind, `${paths.get(kind) ?? ''}M${start} ${row}h${end - start}`);
    }
  }
  return [...paths];
}

/** Rows of cells along a run, with a column for each frame. Style its height, and each kind's `stroke`. */
export function Strip({ rows, label }: { rows: readonly StripRow[]; label?: string }): JSX.Element {
  return (
    <svg
      class="strip"
      viewBox={`0 -0.5 ${rows[0].length} ${rows.length}`}
      preserveAspectRatio="none"
      role="img"
      aria-label={label}
      aria-hidden={!label || undefined}
    >
      {pathsOf(rows).map(([kind, d]) => (
        <path key={kind} class={kind} data-term={kind} d={d} />
      ))}
    </svg>
  );
}
