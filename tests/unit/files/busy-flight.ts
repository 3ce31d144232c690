import fc from 'fast-check';
import { KEYS, type Key } from '../../../engine/game/keys.ts';
import { midAir } from '../../../engine/replay/mid-air.ts';
import type { Step } from '../../../engine/replay/scenario.ts';

/** 6,000 frames from a start in mid-air, in which some key is pressed or released every so many frames. */
export function tenBusyMinutes(frames: number) {
  const held = new Set<Key>();
  const steps: Step[] = [{ frames: 1, set: midAir({ x: 20_000, y: 900, z: 30_000, heading: 5000 }) }];
  for (const key of fc.sample(fc.constantFrom(...KEYS.slice(0, 12)), { seed: 1, numRuns: 6000 / frames })) {
    if (!held.delete(key)) held.add(key);
    steps.push({ frames, keys: [...held] });
  }
  return { seed: 1, steps };
}
