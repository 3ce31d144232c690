import type { JSX } from 'preact';
import {
  assign,
  CELL,
  mapAxes,
  ObjectId,
  RADAR_RANGE,
  readObject,
  updateRadarBlip,
} from '../../../engine/game/index.ts';
import { gameFacing, turnInGame } from '../../kit/blank-game.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCount, formatDegrees, formatNumber } from '../../kit/format.ts';
import { minus, ORIGIN, times, toAngle, turned, vec } from '../../kit/vec.ts';
import { Drawing } from '../../kit/views/Drawing.tsx';
import { Scene } from '../../kit/views/Scene.tsx';
import { Shapes } from '../../kit/views/Shapes.tsx';
import { area, dot, segment } from '../../kit/views/shapes.ts';
import { spitfire } from '../../kit/views/spitfire.ts';

const FIELDS = { roll: integer(-180, 180, 50) };

/** The way to the runway, in cells: far off to the right, and a little ahead. */
const TO_RUNWAY = vec(240, 0, 160);

export const declaration = declareFigure({ id: 'radar', fields: FIELDS, world: 'none' });

export function Radar({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const rotation = vec(0, 0, toAngle(figure.state.roll));
  const game = gameFacing(rotation);
  assign(
    game.plane,
    mapAxes(minus(readObject(game, ObjectId.runway), times(TO_RUNWAY, CELL)), (feet) => 256 * feet),
  );
  const blip = updateRadarBlip(game, ObjectId.runway);
  const { right, ahead } = blip.shown ? blip : { right: 0, ahead: 0 };
  const side = right < 0 ? 'left' : 'right';
  const seen = turnInGame(game, TO_RUNWAY, game.matrix1);
  const kept = turned(vec(seen.x, 0, 0), rotation);
  const runway = vec(TO_RUNWAY.x, 0, 0);
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`The runway's blip is ${formatCount(Math.abs(right), 'pixel')} ${side} and ${ahead} ahead.`}
    >
      <Columns widths={[3, 2]}>
        <Panel title="From behind the plane">
          <Scene
            label="The way to the runway, split along the wing and through the roof"
            shapes={[
              dot(runway, { tone: 'orange', term: 'blip', label: 'runway', side: 'above' }),
              segment(ORIGIN, runway, { tone: 'grey', weight: 'hair' }),
              segment(ORIGIN, kept, {
                tone: 'blue',
                term: 'kept',
                label: `x = ${formatNumber(seen.x)}, kept`,
                side: 'left',
              }),
              segment(kept, runway, {
                tone: 'red',
                term: 'dropped',
                dashed: true,
                label: `y = ${formatNumber(seen.y)}, dropped`,
                side: 'below',
              }),
              spitfire(ORIGIN, rotation, 130),
            ]}
            centre={vec(90, 0, 0)}
            radius={210}
            verticalRadius={150}
            view={{ yaw: 0, tilt: 0 }}
            axes={false}
            height={230}
          />
        </Panel>
        <Panel title="The radar">
          <Drawing label="The radar" height={230} phoneHeight={170}>
            {(size) => {
              const [across, along] = [RADAR_RANGE.right, RADAR_RANGE.ahead];
              const scale = (size.height - 30) / (2 * along);
              const faint = { tone: 'grey', weight: 'hair' } as const;
              return (
                <Shapes
                  size={size}
                  project={({ x, y }) => vec(size.width / 2 + 2 * x * scale, size.height / 2 - y * scale)}
                  shapes={[
                    area(
                      [vec(-across, -along), vec(across, -along), vec(across, along), vec(-across, along)],
                      faint,
                    ),
                    segment(vec(-across, 0), vec(across, 0), faint),
                    segment(vec(0, -along), vec(0, along), faint),
                    dot(vec(right, ahead), {
                      tone: 'orange',
                      term: 'blip',
                      label: `${Math.abs(right)} ${side}`,
                      side: 'above',
                    }),
                  ]}
                />
              );
            }}
          </Drawing>
        </Panel>
      </Columns>
      <Slider label="Roll" {...figure.bind('roll')} format={formatDegrees} />
    </Figure>
  );
}
