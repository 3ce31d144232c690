import { checkPlaneOnRunway, LandingStatus, Pair, START } from '../../../../engine/game/index.ts';
import { type Vec, vec } from '../../../kit/vec.ts';
import { gameWith, step, velocityOf } from './rig.ts';

export const TAXI = { mph: 80, frames: 90 } as const;

export interface Run {
  /** In feet from the start, which is on the runway's centre line. Entry 0 is the start. */
  readonly track: { at: Vec; rotation: Vec }[];
  readonly end: 'stopped' | 'rolling' | 'wrecked';
  readonly onRunway: boolean;
}

/** Coasts along the runway with the rudder left in one position. */
export function taxi(rudder: number, brakes: boolean): Run {
  const game = gameWith({ zVelocity: velocityOf(TAXI.mph), brakesStatus: Number(brakes) });
  game.controlPosition[Pair.rudder] = rudder;
  const track = [{ at: vec(0, 0, 0), rotation: vec(0, 0, 0) }];
  let end: Run['end'] = 'rolling';
  while (end === 'rolling' && track.length <= TAXI.frames) {
    if (step(game)) end = 'wrecked';
    else if (game.landingStatus !== LandingStatus.moving) end = 'stopped';
    track.push({
      at: vec(game.plane.x / 256 - START.x, 0, game.plane.z / 256 - START.z),
      rotation: vec(0, game.rotation.y, 0),
    });
  }
  return { track, end, onRunway: checkPlaneOnRunway(game) };
}
