import type { JSX } from 'preact';
import { CELL, ObjectId } from '../../../engine/game/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Controls } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatDegrees } from '../../kit/format.ts';
import { flightFrom } from '../../kit/survey.ts';
import { ORIGIN, plus, toAngle, turned, type Vec, vec } from '../../kit/vec.ts';
import { MapView } from '../../kit/views/MapView.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import { box, dot, ring, type Shape, type ShapeList, type Style } from '../../kit/views/shapes.ts';
import { judgeAnchors } from './experiments/two-cubes.ts';

const FIELDS = { heading: integer(0, 90, 42) };
const PLANE = vec(32000, 600, 25000);
const LIMIT_OF_16_BITS = 2 ** 15;
const OUTCOMES = [
  { reason: 'objectTooFar', name: 'Too far', tone: 'purple', term: 'range', marks: [ring] },
  { reason: 'anchorOverflow', name: 'Overflowed', tone: 'red', term: 'overflow', marks: [ring, dot] },
  { reason: null, name: 'Passed', tone: 'blue', term: 'passed', marks: [dot] },
] as const;

/** The two cubes, from above. The game turns the second with the plane. */
function cubes(range: number, rotation: Vec): ShapeList {
  const square = (half: number, style: Style, angles: Vec): Shape => {
    const labelAt = plus(PLANE, turned(vec(-0.7 * half, 0, half), angles));
    return box(PLANE, vec(half, 0, half), { ...style, labelAt, side: 'above' }, angles);
  };
  return [
    square(range, { tone: 'purple', term: 'range', label: 'in range' }, ORIGIN),
    square(
      LIMIT_OF_16_BITS,
      { tone: 'red', term: 'overflow', label: 'fits 16 bits', dashed: true },
      rotation,
    ),
  ];
}

export const declaration = declareFigure({ id: 'two-cubes', fields: FIELDS, world: 'quoted' });

export function TwoCubes({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { world } = figure;
  const pose = { at: PLANE, rotation: vec(0, toAngle(figure.state.heading), 0) };
  const anchors = judgeAnchors(world, pose);
  const groups = OUTCOMES.map((outcome) => ({
    ...outcome,
    places: anchors.filter(({ reason }) => reason === outcome.reason).map(({ at }) => at),
  }));
  return (
    <Figure
      of={figure}
      caption={children}
      summary={groups.map(({ name, places }) => `${name}: ${places.length}.`).join(' ')}
      lab={flightFrom(pose)}
    >
      <MapView
        label="The objects’ anchors, and the two squares that they must be inside"
        world={world}
        centre={PLANE}
        radius={47500}
        height={480}
        phoneHeight={350}
        plane={pose}
        shapes={[
          cubes(world.maxObjDistance[ObjectId.firstField] * CELL, pose.rotation),
          groups.map(({ places, marks, tone, term }) =>
            places.map((at) => marks.map((mark) => mark(at, { tone, term }))),
          ),
        ]}
      />
      <Readout readings={groups.map(({ places, ...reading }) => ({ ...reading, value: places.length }))} />
      <Controls>
        <Slider label="Heading" {...figure.bind('heading')} format={formatDegrees} />
      </Controls>
    </Figure>
  );
}
