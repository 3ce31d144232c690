import { AIRBORNE, type NamedScenario } from './named.ts';

export const APPROACH: NamedScenario = {
  name: 'landing-approach',
  summary: 'Glide in with the wheels down and the brakes on, ease back, bounce and stop.',
  seed: 1,
  steps: [
    {
      frames: 2,
      passes: 60,
      set: {
        ...AIRBORNE,
        xPlane: 13034752,
        yPlane: 20480,
        zPlane: 4172800,
        xRotation: 969,
        zVelocity: 790784,
        elevatorPosition: 28,
        thrust: 0,
        ucStatus: 1,
        yLandingGear: 10,
        brakesStatus: 1,
        dragFactor: 32,
        reached512ft: 2,
      },
    },
    { frames: 73, passes: 4 },
    { frames: 8, keys: ['climb'] },
    { frames: 278, passes: 4 },
  ],
};
