import { AIRBORNE, type NamedScenario } from './named.ts';

export const OPENING_FLIGHT: NamedScenario = {
  name: 'home-town',
  summary: 'A shallow turn towards the town.',
  seed: 1,
  steps: [
    {
      frames: 1,
      passes: 60,
      set: {
        ...AIRBORNE,
        xPlane: 1126400,
        yPlane: 51200,
        zPlane: 1126400,
        xRotation: 307,
        yRotation: 40000,
        xVelocity: -889089,
        zVelocity: -1069903,
      },
    },
    { frames: 1, passes: 60 },
    { frames: 2 },
    { frames: 6, keys: ['rollRight'] },
    { frames: 24 },
    { frames: 9, keys: ['rollLeft'] },
    { frames: 30 },
    { frames: 8, keys: ['rollRight'] },
    { frames: 50 },
  ],
};
