import type { Axis } from '../game/index.ts';

export const AXES: readonly Axis[] = ['x', 'y', 'z'];
