import { NO_KEYS, updateFlightModel, updateKeyLogger } from '../../../../engine/game/index.ts';
import { DIAL_UNITS_PER_MPH, planeOf } from '../../../kit/readings.ts';
import { type Vec, vec } from '../../../kit/vec.ts';
import { planeAt, TUNNEL } from './tunnel.ts';

export const FRAMES = 400;
const FRAMES_PER_SAMPLE = 2;

/** Cruises with the stick centred at a new throttle setting, running the flight model and nothing else. */
export function handsOff(throttle: number): { speeds: Vec[]; mph: number; climb: number } {
  const game = planeAt();
  game.thrust = throttle;
  const keys = updateKeyLogger(NO_KEYS);
  const speeds: Vec[] = [];
  for (let frame = 0; frame <= FRAMES; frame++) {
    updateFlightModel(game, keys);
    if (frame % FRAMES_PER_SAMPLE === 0) speeds.push(vec(frame, game.velocityP.z / DIAL_UNITS_PER_MPH));
  }
  return { speeds, mph: speeds[speeds.length - 1].y, climb: planeOf(game).at.y - TUNNEL.y };
}
