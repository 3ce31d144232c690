import { EyeHeight, processLanding, Sound, TAIL_DOWN_PITCH, whole } from '../../../../engine/game/index.ts';
import { toAngle } from '../../../kit/vec.ts';
import { clearanceOf, gameWith, step, velocityOf } from './rig.ts';

export const ARRIVAL = { mph: 100, frames: 50 } as const;

export interface Arrival {
  /** The wheels' clearance in each frame, in feet, from the first touch. Below 0, the plane is touching. */
  readonly heights: number[];
  /** Each touch that the plane survived, and its vertical speed. */
  readonly touches: { frame: number; impact: number }[];
  readonly end: 'settled' | 'bouncing' | 'wrecked';
}

/** Meets the runway on wheels, sinking at so many 256ths of a foot a frame, and banked by so many degrees. */
export function arrive(sink: number, bank: number): Arrival {
  const game = gameWith({
    onGround: 0,
    yPlane: 256 * (EyeHeight.onWheels + 0.5),
    xRotation: TAIL_DOWN_PITCH / 2,
    zRotation: toAngle(bank),
    yVelocity: -256 * sink,
    zVelocity: velocityOf(ARRIVAL.mph),
  });
  const heights: number[] = [];
  const touches: Arrival['touches'] = [];
  for (let frame = 0; frame <= ARRIVAL.frames; frame++) {
    // The first touch is judged before any force can change the speed that was asked for.
    const wrecked = frame === 0 ? processLanding(game) : step(game);
    heights.push(clearanceOf(game));
    if (wrecked) return { heights, touches, end: 'wrecked' };
    if (game.sounds.includes(Sound.touchdown)) touches.push({ frame, impact: whole(game.velocity.y) });
    if (game.onGround) return { heights, touches, end: 'settled' };
  }
  return { heights, touches, end: 'bouncing' };
}
