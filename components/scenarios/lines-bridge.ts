import { AIRBORNE, type NamedScenario } from './named.ts';

export const BRIDGE_FLIGHT: NamedScenario = {
  name: 'lines-bridge',
  summary: 'Turn right over the lake, and cross the bridge.',
  seed: 1,
  steps: [
    {
      frames: 1,
      passes: 60,
      set: {
        ...AIRBORNE,
        xPlane: 5639936,
        yPlane: 66560,
        zPlane: 7908864,
        xRotation: 307,
        yRotation: 54249,
        xVelocity: -1230548,
        zVelocity: 654257,
        thrust: 772,
      },
    },
    { frames: 9, passes: 60 },
    { frames: 12, keys: ['rollRight', 'rudderRight'] },
    { frames: 10, keys: ['rudderRight'] },
    { frames: 7, keys: ['rollLeft', 'climb'] },
    { frames: 5, keys: ['rudderRight'] },
    { frames: 32 },
    { frames: 10, keys: ['rollLeft'] },
    { frames: 7, keys: ['dive', 'rudderRight'] },
    { frames: 15, keys: ['rollRight'] },
    { frames: 2, keys: ['rollRight', 'rudderLeft'] },
    { frames: 10, keys: ['rollLeft', 'rudderLeft'] },
    { frames: 21 },
    { frames: 4, keys: ['rollRight', 'climb', 'rudderLeft'] },
    { frames: 95 },
  ],
};
