import type { NamedScenario } from './named.ts';

export const CHORES_FLIGHT: NamedScenario = {
  name: 'main-loop-chores',
  summary: 'Wait on the runway for fuel, look at the scores, start the engine and fire.',
  seed: 1,
  steps: [
    { frames: 8 },
    { frames: 1, keys: ['score'] },
    { frames: 43 },
    { frames: 1, keys: ['engine'] },
    { frames: 7 },
    { frames: 1, keys: ['fire'] },
    { frames: 49 },
  ],
};
