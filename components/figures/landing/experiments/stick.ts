import { Pair, START } from '../../../../engine/game/index.ts';
import { midAir } from '../../../../engine/replay/index.ts';
import { gameWith, step } from './rig.ts';

export const STICK_FRAMES = 52;
/** The frames from letting go of the keys to tapping their opposites. */
export const TAP_DELAY = 8;

/** Holds "climb" and "roll right" for some frames, and perhaps taps the opposite keys later. Entry 0 is the start. */
export function moveStick(held: number, tap: boolean): { elevator: number[]; ailerons: number[] } {
  const game = gameWith(midAir({ ...START, y: 5000 }));
  const [elevator, ailerons] = [[0], [0]];
  for (let frame = 1; frame <= STICK_FRAMES; frame++) {
    if (frame <= held) step(game, 'climb', 'rollRight');
    else if (tap && frame === held + TAP_DELAY) step(game, 'dive', 'rollLeft');
    else step(game);
    elevator.push(game.controlPosition[Pair.elevator]);
    ailerons.push(game.controlPosition[Pair.aileron]);
  }
  return { elevator, ailerons };
}
