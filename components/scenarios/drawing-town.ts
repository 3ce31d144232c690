import { AIRBORNE, type NamedScenario } from './named.ts';

export const TOWN_FLIGHT: NamedScenario = {
  name: 'drawing-town',
  summary: 'Banking towards the town, with the sights on.',
  seed: 1,
  steps: [
    {
      frames: 1,
      passes: 60,
      set: {
        ...AIRBORNE,
        xPlane: 1100800,
        yPlane: 43520,
        zPlane: 332800,
        xRotation: 307,
        yRotation: 49152,
        xVelocity: -1391104,
      },
    },
    { frames: 1, passes: 60 },
    { frames: 1, keys: ['sights'] },
    { frames: 11, keys: ['rollLeft'] },
    { frames: 19, keys: ['rollRight'] },
    { frames: 19, keys: ['rollLeft'] },
    { frames: 9, keys: ['rollRight'] },
  ],
};
