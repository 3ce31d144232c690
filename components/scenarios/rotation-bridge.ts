import { AIRBORNE, type NamedScenario } from './named.ts';

export const BANKING_FLIGHT: NamedScenario = {
  name: 'rotation-bridge',
  summary: 'Rocking the wings on the way to the bridge.',
  seed: 1,
  steps: [
    {
      frames: 1,
      passes: 60,
      set: {
        ...AIRBORNE,
        xPlane: 5111808,
        yPlane: 84480,
        zPlane: 7756800,
        xRotation: 307,
        zVelocity: 1393664,
        thrust: 772,
      },
    },
    { frames: 1, passes: 60 },
    { frames: 14, keys: ['rollRight'] },
    { frames: 24, keys: ['rollLeft'] },
    { frames: 22, keys: ['rollRight'] },
    { frames: 9, keys: ['rollLeft'] },
    { frames: 10 },
  ],
};
