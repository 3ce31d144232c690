import type { JSX } from 'preact';
import { isInView, projectPoint, readPoint, STRAIGHT_AHEAD } from '../../../engine/game/index.ts';
import { gameFacing, screenOf, turnInGame } from '../../kit/blank-game.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Controls, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { viewpoint } from '../../kit/figure/viewpoint.ts';
import { formatDegrees, formatVector } from '../../kit/format.ts';
import type { Tone } from '../../kit/tone.ts';
import { minus, ORIGIN, toAngle, type Vec, vec } from '../../kit/vec.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { CellTable, type Row } from '../../kit/views/CellTable.tsx';
import { Scene } from '../../kit/views/Scene.tsx';
import { arrow, dot, grid, note, ring, segment } from '../../kit/views/shapes.ts';
import { spitfire } from '../../kit/views/spitfire.ts';
import { axesAt, PLANE_AXES, WORLD_AXES } from './axes-shapes.ts';

const FIELDS = {
  heading: integer(0, 40, 26),
  roll: integer(-90, 90, 20),
  ...viewpoint({ yaw: -18, tilt: 30 }),
};

const PLANE = vec(600, 150, 400);
const TARGET = vec(900, 100, 1200);
const BLANK = screenOf([]);

function row(name: string, origin: string, tone: Tone, term: string, { x, y, z }: Vec): Row {
  return { name, note: origin, tone, term, cells: [x, y, z] };
}

export const declaration = declareFigure({ id: 'three-axes', fields: FIELDS, world: 'none' });

export function ThreeAxes({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const rotation = vec(0, toAngle(figure.state.heading), toAngle(figure.state.roll));
  const game = gameFacing(rotation);
  const way = minus(TARGET, PLANE);
  const seen = turnInGame(game, way, game.matrix1);
  projectPoint(game, 0);
  const pixel = readPoint(game, 0);
  const target = { tone: 'orange', term: 'target', label: 'the spot' } as const;
  const screen = { tone: 'purple', term: 'screen', weight: 'fine' } as const;
  const subject = [
    dot(TARGET, target),
    axesAt(PLANE, 330, PLANE_AXES, 'blue', 'plane-axes', rotation),
    axesAt(ORIGIN, 380, WORLD_AXES, 'gold', 'map'),
    [PLANE, TARGET].map((at) => segment(at, { ...at, y: 0 }, { tone: 'grey', weight: 'hair' })),
    segment(PLANE, TARGET, { tone: 'green', term: 'world-axes', dashed: true, weight: 'fine' }),
    spitfire(PLANE, rotation, 230),
  ];
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`The spot is at ${formatVector(seen)} for the pilot, and at column ${pixel.x}, row ${pixel.y}.`}
      wide
    >
      <Columns widths={[5, 4]}>
        <Scene
          label="The world's axes, the plane's axes, and a spot ahead of the plane"
          shapes={[grid(vec(600, 0, 600), 200, 3), subject]}
          fit={subject}
          centre={vec(560, 120, 600)}
          radius={880}
          verticalRadius={520}
          axes={false}
          height={385}
          phoneHeight={260}
          view={figure.state}
          onTurn={figure.set}
        />
        <Panel>
          <Canopy
            label="The screen's axes, and the same spot"
            screen={BLANK}
            shapes={[
              isInView(pixel)
                ? ring(pixel, target)
                : note(vec(STRAIGHT_AHEAD.x, 30), 'the spot is off the screen', {
                    tone: 'orange',
                    term: 'target',
                  }),
              arrow(vec(8, 6), vec(48, 6), { ...screen, label: 'x', labelAt: vec(48, 6), side: 'right' }),
              arrow(vec(8, 6), vec(8, 66), { ...screen, label: 'y', labelAt: vec(8, 66), side: 'right' }),
              dot(vec(STRAIGHT_AHEAD.x, STRAIGHT_AHEAD.y), { tone: 'blue', label: 'nose', side: 'above' }),
            ]}
          />
          <CellTable
            label="One spot in four spaces"
            columns={['Space', 'x', 'y', 'z']}
            rows={[
              row('World space', 'from the corner', 'gold', 'map', TARGET),
              row('World axes', 'from the pilot', 'green', 'world-axes', way),
              row('Camera space', 'from the pilot', 'blue', 'plane-axes', seen),
              row('Screen space', 'x and y in pixels', 'purple', 'screen', pixel),
            ]}
          />
        </Panel>
      </Columns>
      <Controls>
        <Slider label="Heading" {...figure.bind('heading')} format={formatDegrees} />
        <Slider label="Roll" {...figure.bind('roll')} format={formatDegrees} />
      </Controls>
    </Figure>
  );
}
