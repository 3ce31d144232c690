import { AIRBORNE, type NamedScenario } from './named.ts';

export const SHOTS_FLIGHT: NamedScenario = {
  name: 'lines-shots',
  summary:
    'Fire twice on the way to the bridge, the second time while the first trails are still in the queue.',
  seed: 1,
  steps: [
    {
      frames: 1,
      passes: 60,
      set: {
        ...AIRBORNE,
        xPlane: 5111808,
        yPlane: 61440,
        zPlane: 7526400,
        xRotation: 307,
        zVelocity: 1391104,
      },
    },
    { frames: 9, passes: 60 },
    { frames: 10 },
    { frames: 1, keys: ['fire'] },
    { frames: 52 },
    { frames: 1, keys: ['fire'] },
    { frames: 106 },
  ],
};
