import { computed, signal } from '@preact/signals';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { World } from '../../engine/game/index.ts';
import { ACORNSVILLE } from '../../engine/world/index.ts';

export interface NamedWorld {
  readonly world: World;
  /** How a caption refers to it, after "Scenery:". */
  readonly name: string;
}

export const OUR_WORLD: NamedWorld = { world: ACORNSVILLE, name: 'our Acornsville' };

export interface DiscWorld extends NamedWorld {
  /** What the rest of the disc is kept under, if it is: see disc-files.ts. */
  readonly filesId?: string;
}

/** The world from the reader's own disc or file. Only components/disc sets it. */
export const discWorld = signal<DiscWorld | undefined>(undefined);

/** A world that the reader has made. While there is one it is on show, and their disc stays as it is. */
export const madeWorld = signal<NamedWorld | undefined>(undefined);

/** The world on show in every figure of the page. */
export const currentWorld = computed<NamedWorld>(() => madeWorld.value ?? discWorld.value ?? OUR_WORLD);

/**
 * `currentWorld`, for an island that the build has drawn. Hydrating keeps the HTML's attributes, so the first
 * render must be of the world that the build used, whatever the reader has loaded.
 */
export function useCurrentWorld(): NamedWorld {
  const [shown, setShown] = useState(OUR_WORLD);
  useLayoutEffect(() => currentWorld.subscribe(setShown), []);
  return shown;
}
