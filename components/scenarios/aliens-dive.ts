import { AIRBORNE, type NamedScenario } from './named.ts';

const DIVING = {
  ...AIRBORNE,
  xPlane: 12292096,
  yPlane: 57600,
  zPlane: 7702016,
  xRotation: 64262,
  yVelocity: -210052,
  zVelocity: 1375154,
};

export const ALIEN_DIVE: NamedScenario = {
  name: 'aliens-dive',
  summary: 'Dive at a full-grown alien, and fire.',
  seed: 1,
  steps: [
    {
      frames: 2,
      passes: 60,
      set: {
        ...DIVING,
        themeStatus: 0,
        alienSlot: { '1': 7 },
        alienObjectId: { '7': 29 },
        alienState: { '7': 16 },
        zObjectPoint: { '183': 88, '184': 80, '185': 94, '186': 84 },
      },
    },
    {
      frames: 1,
      set: DIVING,
    },
    { frames: 1, keys: ['fire'] },
    { frames: 2 },
  ],
};
