import { AIRBORNE, type NamedScenario } from './named.ts';

export const TOWN_APPROACH: NamedScenario = {
  name: 'objects-town',
  summary: 'Low over the ground, just south of the town.',
  seed: 1,
  steps: [
    {
      frames: 10,
      passes: 60,
      set: {
        ...AIRBORNE,
        xPlane: 399360,
        yPlane: 58880,
        zPlane: -512000,
        xRotation: 307,
        zVelocity: 1391104,
      },
    },
  ],
};
