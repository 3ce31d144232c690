// The colours of the scenery, as on a map.

import { type FeatureKind, featureOfLine } from '../../engine/world/index.ts';
import type { Tone } from '../kit/tone.ts';

export const KIND_TONES: Readonly<Record<FeatureKind, Tone>> = {
  horizon: 'ink',
  runway: 'ink',
  lake: 'blue',
  river: 'blue',
  bridge: 'purple',
  town: 'purple',
  tree: 'green',
  hill: 'green',
  field: 'gold',
  bullets: 'red',
  alien: 'red',
  scenery: 'grey',
};

export const TONE_NAMES: readonly (readonly [Tone, string])[] = [
  ['ink', 'horizon and runway'],
  ['blue', 'water'],
  ['purple', 'bridge and town'],
  ['green', 'trees and hills'],
  ['gold', 'fields'],
  ['red', 'bullets and aliens'],
];

export function toneOfLine(line: number): Tone {
  return KIND_TONES[featureOfLine(line)?.kind ?? 'scenery'];
}
