import type { JSX } from 'preact';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { SHOT_FLIGHT } from '../../scenarios/points-shot.ts';
import { TOWER_TOP } from './experiments/tower.ts';
import { Life, type Writes } from './Life.tsx';

const WRITES: Writes = [
  ['SetObjPointCoords', 'rotates the corner’s small offset, and adds it to the anchor.'],
  ['ProjectPoint', 'divides x and y by z, and writes pixels over them. It leaves z alone.'],
];
const FIELDS = { step: integer(1, WRITES.length, 1) };

export const declaration = declareFigure({
  id: 'life-of-corner',
  fields: FIELDS,
  world: 'ours',
  scenarios: [SHOT_FLIGHT],
});

export function LifeOfCorner({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  return <Life figure={figure} caption={children} point={TOWER_TOP} steps={WRITES} showsParents />;
}
