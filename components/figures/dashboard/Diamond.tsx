import { range } from 'd3-array';
import type { JSX } from 'preact';
import { getHandVector, Indicator } from '../../../engine/game/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatDegrees } from '../../kit/format.ts';
import { ORIGIN, plus, type Vec, vec } from '../../kit/vec.ts';
import { Drawing } from '../../kit/views/Drawing.tsx';
import { Shapes } from '../../kit/views/Shapes.tsx';
import { area, dot, path, segment } from '../../kit/views/shapes.ts';
import { COMPASS, COMPASS_STEPS, compassAt, tipOf } from './experiments/compass.ts';

const FIELDS = { heading: integer(0, 359, 52) };
const { quarter } = COMPASS;
/** How many rows of pixels fit each way from the pivot. */
const REACH = quarter + 2;
const PIXEL = [vec(-1, -0.5), vec(1, -0.5), vec(1, 0.5), vec(-1, 0.5)];
const DIAMOND = [vec(0, quarter), vec(quarter, 0), vec(0, -quarter), vec(-quarter, 0), vec(0, quarter)];

export const declaration = declareFigure({ id: 'diamond', fields: FIELDS, world: 'none' });

export function Diamond({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { heading } = figure.state;
  const { step, pixels, error } = compassAt(heading);
  const radians = (heading * Math.PI) / 180;
  const truth = vec(quarter * Math.sin(radians), quarter * Math.cos(radians));
  const shapes = [
    path(DIAMOND, {
      tone: 'green',
      term: 'diamond',
      weight: 'fine',
      label: 'the diamond',
      labelAt: vec(-3, 3 - quarter),
      side: 'left',
    }),
    range(COMPASS_STEPS).map((each) =>
      dot(tipOf(getHandVector(Indicator.compass, each)), { tone: 'grey', term: 'tips' }),
    ),
    pixels.map((pixel) =>
      area(
        PIXEL.map((corner) => plus(pixel, corner)),
        { tone: 'blue', term: 'hand' },
      ),
    ),
    segment(ORIGIN, truth, {
      tone: 'orange',
      term: 'true-heading',
      dashed: true,
      label: 'true heading',
      labelAt: truth,
    }),
  ];
  const status = `Step ${step} of ${COMPASS_STEPS}. The hand is ${formatDegrees(error)} from the true heading.`;
  return (
    <Figure of={figure} caption={children} summary={status}>
      <Drawing label="The pixels of the compass hand, inside a diamond" height={400} phoneHeight={330}>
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
