// Links from a figure to the atlas. In prose, <Line>, <Point> and <Obj> do the same and add a preview.

import type { ComponentChildren, JSX } from 'preact';
import { sitePath } from '../../runtime/site-path.ts';

export const ENTRY_KINDS = ['line', 'point', 'object'] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

/** A thing that the atlas has an entry for. */
export interface Entry {
  readonly kind: EntryKind;
  readonly id: number;
}

/** The permanent address of a line, point or object. */
export function atlasPath({ kind, id }: Entry): string {
  return sitePath(`/atlas/#${kind}=${id}`);
}

export function AtlasLink({ kind, id, children }: Entry & { children?: ComponentChildren }): JSX.Element {
  return (
    <a href={atlasPath({ kind, id })} data-term={`${kind}-${id}`}>
      {children ?? `${kind}\u00a0${id}`}
    </a>
  );
}
