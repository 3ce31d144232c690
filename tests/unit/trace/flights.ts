import { midAir } from '../../../engine/replay/mid-air.ts';
import { Timeline } from '../../../engine/replay/timeline.ts';
import { PROVING_GROUND, recordedScenario } from '../../conformance/recordings.ts';

export const recordedFlight = (name) => new Timeline(PROVING_GROUND, recordedScenario(name));

export const flight = (...steps) => new Timeline(PROVING_GROUND, { seed: 1, steps });

export const SHOT_FRAME = 5;

/** A bank to the right, one shot, and then long enough for it to end. */
export const shotInABank = () =>
  flight(
    {
      frames: SHOT_FRAME,
      keys: ['rollRight'],
      set: { ...midAir({ x: 20000, y: 4000, z: 20000 }), zRotation: 4096 },
    },
    { frames: 1, keys: ['fire'] },
    { frames: 100 },
  );
