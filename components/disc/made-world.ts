// The made world that is on show in this tab. It follows the reader between the workshop, the atlas and the lab.

import { InputError, type MadeWorld, readChanges } from '../../engine/files/index.ts';
import type { World } from '../../engine/game/index.ts';
import { withStorage } from '../runtime/storage.ts';
import { discWorld, madeWorld, OUR_WORLD } from '../runtime/world.ts';

/** In sessionStorage. */
const ON_SHOW_KEY = 'inside-aviator:made-on-show';

/** The worlds that can be built on, the reader's own first. */
export function bases(): World[] {
  return [discWorld.value ?? [], OUR_WORLD].flat().map(({ world }) => world);
}

/** Given nothing, or a world with no changes, it goes back to the reader's disc or our world. */
export function showMadeWorld(world?: MadeWorld): void {
  withStorage(() => sessionStorage.setItem(ON_SHOW_KEY, world?.made ?? ''));
  if (madeWorld.peek()?.world !== world)
    madeWorld.value = world?.made ? { world, name: 'a world from the workshop' } : undefined;
}

/** Nothing, if the changes are damaged or their base is not to hand. */
export function remake(made: string): MadeWorld | undefined {
  try {
    return readChanges(made, bases());
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return undefined;
  }
}

export function madeOnShow(): string | undefined {
  return withStorage(() => sessionStorage.getItem(ON_SHOW_KEY)) || undefined;
}

/** Brings back the made world, until the reader changes their disc. Call it once the disc has been restored. */
export function watchMadeWorld(): void {
  const made = madeOnShow();
  if (made) showMadeWorld(remake(made));
  let disc = discWorld.peek();
  discWorld.subscribe((next) => {
    if (next !== disc) showMadeWorld();
    disc = next;
  });
}
