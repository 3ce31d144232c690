import { AIRBORNE, type NamedScenario } from './named.ts';

export const SHOT_FLIGHT: NamedScenario = {
  name: 'points-shot',
  summary: 'Bank towards the bridge, and fire one shot.',
  seed: 1,
  steps: [
    {
      frames: 4,
      passes: 60,
      set: {
        ...AIRBORNE,
        xPlane: 5094400,
        yPlane: 76800,
        zPlane: 7961600,
        xRotation: 307,
        zRotation: 2048,
        zVelocity: 1391104,
      },
    },
    { frames: 6 },
    { frames: 1, keys: ['fire'] },
    { frames: 49 },
  ],
};
