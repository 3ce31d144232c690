import { range } from 'd3-array';
import type { JSX } from 'preact';
import { getHandVector, Indicator } from '../../../engine/game/index.ts';
import { PIXEL_WIDTH } from '../../../engine/render/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatDegrees } from '../../kit/format.ts';
import { ORIGIN, type Vec, vec } from '../../kit/vec.ts';
import { Drawing } from '../../kit/views/Drawing.tsx';
import { Shapes } from '../../kit/views/Shapes.tsx';
import { area, dot, note, path, ring, segment } from '../../kit/views/shapes.ts';
import { COMPASS, COMPASS_STEPS, compassAt, tipOf } from './experiments/compass.ts';
import { cornersOf } from './outline.ts';
import './dashboard.css';

const FIELDS = { heading: integer(0, 359, 52) };
const { quarter } = COMPASS;
/** How many rows of pixels fit each way from the pivot. */
const REACH = quarter + 2;
const DIAMOND = [vec(0, quarter), vec(quarter, 0), vec(0, -quarter), vec(-quarter, 0), vec(0, quarter)];

const TIPS = range(COMPASS_STEPS).map((step) => tipOf(getHandVector(Indicator.compass, step)));

export const declaration = declareFigure({ id: 'diamond', fields: FIELDS, world: 'none' });

export function Diamond({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { heading } = figure.state;
  const { step, pixels, onDiamond, error } = compassAt(heading);
  const radians = (heading * Math.PI) / 180;
  const truth = vec(quarter * Math.sin(radians), quarter * Math.cos(radians));
  const corner = vec(onDiamond.x, 0);
  const [across, along] = [Math.abs(onDiamond.x), Math.abs(onDiamond.y)];
  const isBelow = onDiamond.y < 0;
  const sum = [`${across} across`, `${along} ${isBelow ? 'down' : 'up'}`];
  const green = { tone: 'green', term: 'diamond' } as const;
  const shapes = [
    path(DIAMOND, { ...green, weight: 'hair' }),
    TIPS.map((tip) => dot(tip, { tone: 'grey', term: 'tips' })),
    pixels.map((pixel) => area(cornersOf(pixel, PIXEL_WIDTH), { tone: 'blue', term: 'hand' })),
    path([ORIGIN, corner, onDiamond], green),
    ring(onDiamond, green),
    segment(ORIGIN, truth, {
      tone: 'orange',
      term: 'true-heading',
      dashed: true,
      label: 'true heading',
      labelAt: truth,
    }),
    note(vec(corner.x / 2, 0), sum[0], { ...green, side: isBelow ? 'above' : 'below' }),
    note(vec(corner.x, onDiamond.y / 2), sum[1], { ...green, side: corner.x < 0 ? 'left' : 'right' }),
  ];
  const status = `Step ${step} of ${COMPASS_STEPS}: ${sum.join(' + ')} = ${across + along}. Error: ${formatDegrees(error)}.`;
  return (
    <Figure of={figure} caption={children} summary={status}>
      <Drawing
        label="The pixels of the compass hand, inside a diamond"
        height={440}
        phoneHeight={350}
        class="compass-dial"
      >
        {(size) => {
          const scale = Math.min(size.width, size.height) / REACH / 2;
          const project = ({ x, y }: Vec): Vec =>
            vec(size.width / 2 + x * scale, size.height / 2 - y * scale);
          return <Shapes size={size} shapes={shapes} project={project} />;
        }}
      </Drawing>
      <Status>{status}</Status>
      <Slider label="Heading" {...figure.bind('heading')} format={formatDegrees} />
    </Figure>
  );
}
