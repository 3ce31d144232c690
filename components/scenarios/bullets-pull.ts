import { AIRBORNE, type NamedScenario } from './named.ts';

export const FIRE_AND_PULL_UP: NamedScenario = {
  name: 'bullets-pull',
  summary: 'Fire over the runway, and pull up.',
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
    { frames: 8 },
    { frames: 16, keys: ['climb'] },
    { frames: 29 },
  ],
};
