import type { JSX } from 'preact';
import { low, multiply16x16Mix, ROUND_TO_NEAREST } from '../../../engine/game/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Controls } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatNumber } from '../../kit/format.ts';
import { vec } from '../../kit/vec.ts';
import { Drawing } from '../../kit/views/Drawing.tsx';
import type { Size } from '../../kit/views/labels.ts';
import { Readout } from '../../kit/views/Readout.tsx';
import { Shapes } from '../../kit/views/Shapes.tsx';
import { area, note, type ShapeList } from '../../kit/views/shapes.ts';
import { ONE } from './experiments/attitude.ts';

const FIELDS = { distance: integer(256, 1023, 968), entry: integer(16384, 65530, 65530) };
const KEPT = { tone: 'blue', term: 'kept' } as const;
const DROPPED = { tone: 'red', term: 'dropped' } as const;
const MARGIN = { left: 62, top: 30, right: 12, bottom: 12 };
/** To scale, the strip for the entry's low byte would be less than a pixel tall. */
const MAGNIFICATION = 80;

/** A number as what its high byte is worth, and what its low byte is. */
function bytesOf(value: number): [number, number] {
  return [value - low(value), low(value)];
}

function rectangles(distance: number, entry: number, { width, height }: Size): ShapeList {
  const [across, down] = [bytesOf(distance), bytesOf(entry)];
  const xScale = (width - MARGIN.left - MARGIN.right) / FIELDS.distance.max;
  const yScale = (height - MARGIN.top - MARGIN.bottom) / (ONE + 256 * MAGNIFICATION);
  const xs = [0, across[0], distance].map((x) => MARGIN.left + x * xScale);
  const ys = [0, down[0], down[0] + down[1] * MAGNIFICATION].map((y) => MARGIN.top + y * yScale);
  const [middleX, middleY] = [xs, ys].map((edges) => [0, 1].map((i) => (edges[i] + edges[i + 1]) / 2));
  const piece = (i: number, j: number): ShapeList => {
    const style = i && j ? DROPPED : KEPT;
    const corners = [
      vec(xs[i], ys[j]),
      vec(xs[i + 1], ys[j]),
      vec(xs[i + 1], ys[j + 1]),
      vec(xs[i], ys[j + 1]),
    ];
    const worth = formatNumber((across[i] * down[j]) / ONE, 2);
    return [area(corners, style), note(vec(middleX[i], middleY[j] + 16), worth, style)];
  };
  return [
    across.map((part, i) => note(vec(middleX[i], MARGIN.top + 2), `${part}`, { tone: 'grey' })),
    down.map((part, j) =>
      note(vec(MARGIN.left, middleY[j]), formatNumber(part), { tone: 'grey', side: 'left' }),
    ),
    [0, 1].map((j) => [0, 1].map((i) => piece(i, j))),
  ];
}

export const declaration = declareFigure({ id: 'missing-quarter', fields: FIELDS, world: 'none' });

export function MissingQuarter({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { distance } = figure.state;
  // An odd entry would be a negative one.
  const entry = figure.state.entry & ~1;
  const exact = (distance * entry) / ONE;
  const dropped = (low(distance) * low(entry)) / ONE;
  const { product } = multiply16x16Mix(distance, entry, ROUND_TO_NEAREST);
  const readings = [
    { name: 'Exact product', value: formatNumber(exact, 2) },
    { ...KEPT, name: 'Without the corner', value: formatNumber(exact - dropped, 2) },
    { name: 'Game’s answer', value: formatNumber(product) },
  ];
  return (
    <Figure
      of={figure}
      caption={children}
      summary={readings.map(({ name, value }) => `${name}: ${value}.`).join(' ')}
    >
      <Drawing label="A product as a rectangle, cut in four" height={250} phoneHeight={220}>
        {(size) => <Shapes size={size} shapes={rectangles(distance, entry, size)} />}
      </Drawing>
      <Readout readings={readings} />
      <Controls>
        <Slider label="Distance" {...figure.bind('distance')} format={(feet) => `${formatNumber(feet)} ft`} />
        <Slider label="Entry" {...figure.bind('entry')} step={2} />
      </Controls>
    </Figure>
  );
}
