import { AIRBORNE, type NamedScenario } from './named.ts';

export const LAKE_FLIGHT: NamedScenario = {
  name: 'visibility-lake',
  summary: 'North across the lake and over the bridge.',
  seed: 1,
  steps: [
    {
      frames: 6,
      passes: 60,
      set: {
        ...AIRBORNE,
        xPlane: 5120000,
        yPlane: 128000,
        zPlane: 7321600,
        xRotation: 307,
        zVelocity: 1393664,
        thrust: 772,
      },
    },
    { frames: 394 },
  ],
};
