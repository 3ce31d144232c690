import { midAir } from '../../engine/replay/index.ts';
import type { NamedScenario } from './named.ts';

export const NOISY_DIVE: NamedScenario = {
  name: 'sound-dive',
  summary: 'Open the throttle, fire twice, and dive into the runway.',
  seed: 1,
  steps: [
    {
      frames: 2,
      passes: 60,
      keys: ['sights'],
      set: { ...midAir({ x: 50850, y: 1500, z: 18100, trim: 'slow' }), thrust: 80 },
    },
    { frames: 8 },
    { frames: 16, keys: ['throttleUp', 'dive'] },
    { frames: 24, keys: ['throttleUp'] },
    { frames: 1, keys: ['throttleUp', 'fire'] },
    { frames: 39, keys: ['throttleUp'] },
    { frames: 20 },
    { frames: 1, keys: ['fire'] },
    { frames: 53 },
  ],
};
