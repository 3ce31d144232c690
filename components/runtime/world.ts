import { signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { World } from '../../engine/game/tables.ts';
import { ACORNSVILLE } from '../../engine/world/acornsville/index.ts';

export interface NamedWorld {
  readonly world: World;
  /** How a caption refers to it, after "Scenery:". */
  readonly name: string;
}

export const OUR_WORLD: NamedWorld = { world: ACORNSVILLE, name: 'our Acornsville' };

/** The world on show in every figure of the page: ours, unless the reader has brought their own disc. */
export const currentWorld = signal<NamedWorld>(OUR_WORLD);

/**
 * `currentWorld`, for an island that the build has drawn. Hydrating keeps the HTML's attributes, so the first
 * render must be of the world that the build used, whatever the reader has loaded.
 */
export function useCurrentWorld(): NamedWorld {
  const [shown, setShown] = useState(OUR_WORLD);
  useLayoutEffect(() => currentWorld.subscribe(setShown), []);
  return shown;
}
