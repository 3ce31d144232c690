import type { JSX } from 'preact';
import { LEFT_HEAD } from '../../../engine/game/index.ts';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { SHOT_FLIGHT } from '../../scenarios/points-shot.ts';
import { Life, type Writes } from './Life.tsx';

const WRITES: Writes = [
  ['FireGuns', 'borrows the row to hold the plane’s own position.'],
  ['SetObjPointCoords', 'makes it the bullet’s offset from the pilot, as it leaves the gun.'],
  ['SetObjectCoords', 'works out that offset again, now that the plane and the bullet have both moved.'],
  ['SetPointCoords', 'rotates it into camera space, as if it were any anchor.'],
  ['ProjectPoint', 'makes it a pixel, ready for line 60 to be drawn to it.'],
];
const FIELDS = { step: integer(1, WRITES.length, 4) };

export const declaration = declareFigure({
  id: 'life-of-bullet',
  fields: FIELDS,
  world: 'ours',
  scenarios: [SHOT_FLIGHT],
});

export function LifeOfBullet({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  return <Life figure={figure} caption={children} point={LEFT_HEAD.point} steps={WRITES} />;
}
