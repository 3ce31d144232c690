import { AIRBORNE, type NamedScenario } from './named.ts';

export const RUNWAY_PASS: NamedScenario = {
  name: 'projection-runway',
  summary: 'A low pass along the runway.',
  seed: 1,
  steps: [
    {
      frames: 1,
      passes: 60,
      set: {
        ...AIRBORNE,
        xPlane: 13034752,
        yPlane: 11520,
        zPlane: 4249600,
        xRotation: 307,
        zVelocity: 1391104,
      },
    },
    { frames: 1, passes: 60 },
    { frames: 30, passes: 4 },
    { frames: 7, keys: ['rollRight'] },
    { frames: 12, keys: ['rollLeft'] },
    { frames: 7, keys: ['rollRight'] },
    { frames: 23 },
  ],
};
