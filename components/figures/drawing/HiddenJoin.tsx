import type { JSX } from 'preact';
import type { Stroke } from '../../../engine/game/index.ts';
import { VIEW } from '../../../engine/game/index.ts';
import { pixelsOf } from '../../kit/blank-game.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCount } from '../../kit/format.ts';
import { type Vec, vec } from '../../kit/vec.ts';
import { type GridPixel, PixelGrid } from './PixelGrid.tsx';

const FIELDS = { stair: integer(3, 8, 4) };
const FIRST = vec(80, 76);
const [COLUMNS, ROWS] = [29, 7];
const ORIGIN = vec(FIRST.x - (COLUMNS >> 1), FIRST.y - (ROWS >> 1));
const RISE = 20;

function toned(pixel: Vec): GridPixel {
  if (pixel.x === FIRST.x) return { ...pixel, tone: 'orange', term: 'first-pixel' };
  return { ...pixel, tone: pixel.y === FIRST.y ? 'blue' : 'grey' };
}

function middleStair(pixels: readonly Vec[]): number {
  return new Set(pixels.filter(({ y }) => y === FIRST.y).map(({ x }) => x)).size;
}

export const declaration = declareFigure({ id: 'hidden-join', fields: FIELDS, world: 'none' });

export function HiddenJoin({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const slope = { ...FIRST, width: RISE * figure.state.stair, height: RISE, horizon: false, twoWay: false };
  const rightwards: Stroke = { ...slope, xLimit: VIEW.right, yLimit: VIEW.top, left: false, down: false };
  const leftwards: Stroke = { ...slope, xLimit: VIEW.left, yLimit: VIEW.bottom, left: true, down: true };
  const ways = [
    { name: 'Two ordinary halves', pixels: [rightwards, leftwards].flatMap(pixelsOf) },
    { name: 'The game’s way', pixels: pixelsOf({ ...rightwards, twoWay: true }) },
  ].map(({ name, pixels }) => ({
    name,
    pixels,
    title: `${name}: a middle stair of ${formatCount(middleStair(pixels), 'pixel')}`,
  }));
  return (
    <Figure of={figure} caption={children} summary={`${ways.map(({ title }) => title).join('. ')}.`}>
      {ways.map(({ name, title, pixels }) => (
        <Panel key={name} title={title}>
          <PixelGrid label={name} origin={ORIGIN} columns={COLUMNS} rows={ROWS} pixels={pixels.map(toned)} />
        </Panel>
      ))}
      <Slider label="Slope" {...figure.bind('stair')} format={(stair) => `1 in ${stair}`} />
    </Figure>
  );
}
