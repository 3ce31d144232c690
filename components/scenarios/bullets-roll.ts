import { AIRBORNE, type NamedScenario } from './named.ts';

export const FIRE_AND_ROLL: NamedScenario = {
  name: 'bullets-roll',
  summary: 'Fire over the runway, and roll away to the left.',
  seed: 1,
  steps: [
    {
      frames: 1,
      passes: 60,
      keys: ['sights'],
      set: {
        ...AIRBORNE,
        xPlane: 12902400,
        yPlane: 128000,
        zPlane: 4300800,
        xRotation: 307,
        zVelocity: 1393664,
        thrust: 772,
      },
    },
    { frames: 1, passes: 60 },
    { frames: 1, keys: ['fire'] },
    { frames: 8, keys: ['rollLeft'] },
    { frames: 10, keys: ['rollLeft', 'rudderLeft'] },
    { frames: 4, keys: ['climb'] },
    { frames: 7, keys: ['rollRight', 'climb'] },
    { frames: 7, keys: ['rollRight'] },
    { frames: 17 },
  ],
};
