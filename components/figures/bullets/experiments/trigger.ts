// A level flight in which the reader decides when the fire key is pressed.

import type { Scenario, Step } from '../../../../engine/replay/index.ts';
import { midAir } from '../../../../engine/replay/index.ts';

export const FIRST_FRAME = 1;
export const LAST_FRAME = 95;

/** A Browning .303's rate of fire. */
export const BROWNING_ROUNDS_A_MINUTE = 1150;

const START: Step = { frames: 1, passes: 60, keys: ['sights'], set: midAir({ x: 19968, y: 300, z: 29800 }) };

/** A link holds the frames of the presses as `4.24.50`. */
export function parsePresses(text: string): number[] {
  return text ? text.split('.').map(Number) : [];
}

/** The key must be let go between presses, so they are at least two frames apart. */
export function arePresses(text: string): boolean {
  const follows = (frame: number, index: number, frames: number[]): boolean =>
    frame >= (frames[index - 1] ?? 0) + 2 && frame <= LAST_FRAME;
  return /^(\d+(\.\d+)*)?$/.test(text) && parsePresses(text).every(follows);
}

/** A shot fired in this frame is the last that is over before the flight loops. */
const LAST_WHOLE_SHOT = 55;

/**
 * A new press as soon as may be after `now`. It replaces those still to come. If it would fire a shot that the end
 * of the flight would cut short, the flight starts again with it.
 */
export function pressAfter(presses: readonly number[], now: number, isShotInTheAir: boolean): number[] {
  const past = presses.filter((frame) => frame <= now);
  const next = Math.max(now + 1, (past.at(-1) ?? 0) + 2);
  return next > (isShotInTheAir ? LAST_FRAME : LAST_WHOLE_SHOT) ? [FIRST_FRAME + 1] : [...past, next];
}

export function triggerScenario(presses: readonly number[]): Scenario {
  const shots = presses.flatMap((frame, index): Step[] => [
    { frames: frame - (presses[index - 1] ?? 0) - 1 },
    { frames: 1, keys: ['fire'] },
  ]);
  const steps = [START, ...shots, { frames: LAST_FRAME - (presses.at(-1) ?? 0) }];
  return { seed: 1, steps: steps.filter(({ frames }) => frames > 0) };
}
