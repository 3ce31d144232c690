import type { JSX } from 'preact';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { SHOT_FLIGHT } from '../../scenarios/points-shot.ts';
import { BRIDGE_ANCHOR } from './experiments/tower.ts';
import { Life, type Writes } from './Life.tsx';

const WRITES: Writes = [
  ['SetObjectCoords', 'subtracts the plane’s position from the bridge’s.'],
  ['SetPointCoords', 'rotates that into camera space, and writes the answer over it.'],
];
const FIELDS = { step: integer(1, WRITES.length, 1) };

export const declaration = declareFigure({
  id: 'life-of-anchor',
  fields: FIELDS,
  world: 'ours',
  scenarios: [SHOT_FLIGHT],
});

export function LifeOfAnchor({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  return <Life figure={figure} caption={children} point={BRIDGE_ANCHOR} steps={WRITES} />;
}
