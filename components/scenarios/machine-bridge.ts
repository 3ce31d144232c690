import { AIRBORNE, type NamedScenario } from './named.ts';

export const UNDER_THE_BRIDGE: NamedScenario = {
  name: 'machine-bridge',
  summary: 'Swoop over the lake, and fly under the bridge.',
  seed: 1,
  steps: [
    {
      frames: 3,
      passes: 60,
      keys: ['sights'],
      set: {
        ...AIRBORNE,
        xPlane: 5371904,
        yPlane: 98048,
        zPlane: 7958016,
        xRotation: 64900,
        yRotation: 61036,
        zRotation: 5200,
        xVelocity: -582791,
        yVelocity: -125000,
        zVelocity: 1265960,
        thrust: 772,
      },
    },
    { frames: 43 },
    { frames: 9, keys: ['rollLeft'] },
    { frames: 20 },
    { frames: 3, keys: ['rollRight'] },
    { frames: 90 },
  ],
};
