import { AIRBORNE, type NamedScenario } from './named.ts';

export const UNDER_THE_BRIDGE: NamedScenario = {
  name: 'landing-bridge',
  summary: 'Straight and level, under the bridge.',
  seed: 1,
  steps: [
    {
      frames: 2,
      passes: 60,
      set: {
        ...AIRBORNE,
        xPlane: 5102592,
        yPlane: 10240,
        zPlane: 8386560,
        xRotation: 307,
        zVelocity: 1391104,
      },
    },
    { frames: 99, passes: 4 },
  ],
};
