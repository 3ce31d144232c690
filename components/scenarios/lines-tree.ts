import { AIRBORNE, type NamedScenario } from './named.ts';

export const TREE_FLIGHT: NamedScenario = {
  name: 'lines-tree',
  summary: 'Fly low along the runway, and past the tree beside it.',
  seed: 1,
  steps: [
    {
      frames: 1,
      passes: 60,
      set: {
        ...AIRBORNE,
        xPlane: 13096960,
        yPlane: 10240,
        zPlane: 4966400,
        xRotation: 307,
        zVelocity: 1391104,
      },
    },
    { frames: 3, passes: 60 },
    { frames: 46 },
  ],
};
