// Links from a figure to the atlas. In prose, <Line>, <Point> and <Obj> do the same and add a preview.

import type { ComponentChildren, JSX } from 'preact';
import { sitePath } from '../site-path.ts';
import type { Entry } from './entries.ts';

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
