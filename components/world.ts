import { signal } from '@preact/signals';
import { ACORNSVILLE } from '../engine/world/acornsville/index.ts';
import type { World } from '../engine/world/tables.ts';

export interface NamedWorld {
  readonly world: World;
  /** How a caption refers to it, after "Scenery:". */
  readonly name: string;
}

export const OUR_WORLD: NamedWorld = { world: ACORNSVILLE, name: 'our Acornsville' };

/** The world on show in every figure of the page: ours, unless the reader has brought their own disc. */
export const currentWorld = signal<NamedWorld>(OUR_WORLD);
