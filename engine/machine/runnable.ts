import { hasOriginalCode } from '../files/index.ts';

/** Why what a reader has brought cannot be run, or nothing if it can. */
export function whyNotRunnable(gameFile: Uint8Array | undefined): string | undefined {
  if (!gameFile)
    return 'This file gives a world, but it does not hold the game’s whole program, so it cannot be run.';
  if (hasOriginalCode(gameFile)) return undefined;
  return 'This copy gives its world, but it cannot be run: its code is not that of the one release whose addresses we know.';
}
