import { AIRBORNE, type NamedScenario } from './named.ts';

export const LOOP_FLIGHT: NamedScenario = {
  name: 'flight-loop',
  summary: 'A loop before the bridge, with the stick held still.',
  seed: 1,
  steps: [
    {
      frames: 2,
      passes: 60,
      set: {
        ...AIRBORNE,
        xPlane: 5111808,
        yPlane: 64000,
        zPlane: 7577600,
        xRotation: 307,
        zVelocity: 1391104,
        elevatorPosition: 50,
        thrust: 1280,
      },
    },
    { frames: 364, passes: 4 },
  ],
};
