import { AIRBORNE, type NamedScenario } from './named.ts';

export const FIRE_AND_FLY_STRAIGHT: NamedScenario = {
  name: 'bullets-straight',
  summary: 'Fire over the runway, and fly straight on.',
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
    { frames: 53 },
  ],
};
