import type { JSX } from 'preact';
import { ACORNSVILLE, linesOfPoint, pointOffset } from '../../../engine/world/index.ts';
import { Handle } from '../../kit/controls/Handle.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Panel, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatNumber, formatVector } from '../../kit/format.ts';
import { facing, flightFrom, posed, survey } from '../../kit/survey.ts';
import { clamp, ORIGIN, plus, type Spot, vec } from '../../kit/vec.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { Drawing } from '../../kit/views/Drawing.tsx';
import { type Projection, Shapes } from '../../kit/views/Shapes.tsx';
import { note, ring } from '../../kit/views/shapes.ts';
import { bytesOf, MAX_DIGIT, snap, storeOffset } from './experiments/offsets.ts';
import { SPIRE_TIP, townOf } from './experiments/town.ts';
import { Lattice } from './Lattice.tsx';
import { Nibbles } from './Nibbles.tsx';
import { ANCHOR, CHOSEN, outline } from './outline.ts';

const { x: EAST, y: UP, z: NORTH } = pointOffset(ACORNSVILLE, SPIRE_TIP).feet;
const FIELDS = { north: integer(0, 1920, NORTH), up: integer(0, 1280, UP) };
const SCALES = [4, 5, 6, 7];
const MARGIN = 24;
const SPIRE = linesOfPoint(ACORNSVILLE, SPIRE_TIP);
const TOWN = townOf(ACORNSVILLE);
const POSE = facing(plus(TOWN.anchor, vec(EAST, 780, 900)), 5100, 255, -2);

export const declaration = declareFigure({ id: 'spire', fields: FIELDS, world: 'ours' });

export function Spire({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const offset = snap(vec(EAST, figure.state.up, figure.state.north));
  const tip = offset.feet;
  const step = 2 ** offset.scale;
  const world = structuredClone(figure.world);
  storeOffset(world, SPIRE_TIP, offset);
  const { game, strokes } = survey(posed(world, POSE));
  const [x, y, z] = bytesOf(offset).map((byte) => ({ [SPIRE_TIP]: byte }));
  const sum = `${formatVector(offset.digits)} × ${step} = ${formatVector(tip)} feet from the anchor.`;
  return (
    <Figure
      of={figure}
      caption={children}
      summary={sum}
      lab={flightFrom(POSE, { xObjectPoint: x, yObjectPoint: y, zObjectPoint: z })}
      wide
    >
      <Columns>
        <Panel title="The town from the east. Drag the spire">
          <Drawing label="The places that the tip of the spire can take" aspect={1.42}>
            {(size) => {
              const perFoot = (size.width - 2 * MARGIN) / FIELDS.north.max;
              const ground = size.height - MARGIN;
              const project: Projection = (at) => vec(MARGIN + at.z * perFoot, ground - at.y * perFoot);
              const move = (to: Spot): void =>
                figure.set({
                  north: clamp(Math.round((to.x - MARGIN) / perFoot), 0, FIELDS.north.max),
                  up: clamp(Math.round((ground - to.y) / perFoot), 0, FIELDS.up.max),
                });
              const reaches = SCALES.slice(1).map((scale) =>
                note(vec(0, 0, MAX_DIGIT << scale), `${formatNumber(MAX_DIGIT << scale)} ft`, {
                  tone: scale === offset.scale ? 'purple' : 'grey',
                  side: 'below',
                }),
              );
              const shapes = [
                outline(world, TOWN.lines, { tone: 'ink' }),
                outline(world, SPIRE, { ...CHOSEN, weight: 'bold' }),
                ring(ORIGIN, { ...ANCHOR, label: 'anchor', side: 'below' }),
                reaches,
              ];
              return (
                <>
                  <Lattice scales={SCALES} current={offset.scale} top={FIELDS.up.max} project={project} />
                  <Shapes shapes={shapes} size={size} project={project} />
                  <Handle
                    label="The tip of the spire"
                    at={project(tip)}
                    step={step * perFoot}
                    onMove={move}
                  />
                </>
              );
            }}
          </Drawing>
        </Panel>
        <Panel title="From the cockpit">
          <Canopy
            label="The edited town, drawn by the engine"
            screen={game}
            strokes={strokes}
            highlights={SPIRE.map((line) => ({ line, ...CHOSEN }))}
          />
          <Nibbles offset={offset} />
        </Panel>
      </Columns>
      <Status>{sum}</Status>
    </Figure>
  );
}
