import type { Space } from '../../engine/questions/index.ts';
import type { Tone } from '../kit/tone.ts';

/** Each space keeps one colour wherever it is shown. */
export const SPACE_TONES: Readonly<Record<Space, Tone>> = {
  unused: 'grey',
  map: 'gold',
  world: 'green',
  level: 'ink',
  plane: 'blue',
  screen: 'purple',
  radar: 'ink',
  angles: 'ink',
  forced: 'red',
};
