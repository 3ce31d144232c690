import type { JSX } from 'preact';
import { RECOVERY_SPEED } from '../../../engine/game/index.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer, oneOf } from '../../kit/figure/fields.ts';
import { Columns, Controls, Panel, Status } from '../../kit/figure/layout.tsx';
import { useAskingFigure } from '../../kit/figure/use-asking-figure.ts';
import type { FigureProps } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { formatNumber } from '../../kit/format.ts';
import { milesPerHour, SHORTEST_FRAME_MS } from '../../kit/readings.ts';
import { plus, vec } from '../../kit/vec.ts';
import { Readout } from '../../kit/views/Readout.tsx';
import { Scene } from '../../kit/views/Scene.tsx';
import { path } from '../../kit/views/shapes.ts';
import { spitfire } from '../../kit/views/spitfire.ts';
import { flight } from '../../runtime/flights.ts';
import type { Moment } from './experiments/moments.ts';
import { MOMENTS } from './experiments/questions.ts';
import { lastFrameFlying, STALL_ANGLE, STALLS, stallIn } from './experiments/stalls.ts';
import { DRAG, FROM_A_LITTLE_ABOVE, forceArrows, formatG, LIFT, STALLED, THRUST } from './force-arrows.ts';
import { StallCurves } from './StallCurves.tsx';
import { StallPath } from './StallPath.tsx';

const FIELDS = { entry: oneOf(['slow', 'fast']), frame: integer(0, 250, 70) };
const ENTRIES = [
  ['slow', 'Ease back, slowly'],
  ['fast', 'Haul back, fast'],
] as const;
const FEET_PER_G = { slow: 110, fast: 36 };
const WINGSPAN = 170;

function stallStatus({ stalled, angle, mph }: Moment): string {
  const meeting = `The air meets the wing at ${formatNumber(angle, 1)}°`;
  if (!stalled) return `Flying. ${meeting}.`;
  if (angle >= STALL_ANGLE) return `Stalled. ${meeting}, which is too steep.`;
  return `Still stalled. The angle is safe, but ${mph} mph is short of ${milesPerHour(RECOVERY_SPEED)}.`;
}

export const declaration = declareFigure({ id: 'stall', fields: FIELDS, world: 'none' });

export function Stall({ children }: FigureProps): JSX.Element {
  const figure = useAskingFigure(declaration, MOMENTS, ({ entry }) => STALLS[entry]);
  const { entry } = figure.state;
  const moments = figure.answer;
  const playback = usePlayback(figure, 'frame', { max: moments.length - 1, pause: SHORTEST_FRAME_MS });
  const frame = Math.min(figure.state.frame, playback.max);
  const now = moments[frame];
  const { from, to } = stallIn(moments);
  const track = moments.map(({ at }) => at);
  const status = stallStatus(now);
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame}. ${status} Lift is ${formatG(now.lift)}.`}
      lab={{ flight: STALLS[entry], position: { frame, part: 1, routine: 'ScaleFlightForces' } }}
      wide
    >
      <StallPath moments={moments} frame={frame} feetPerG={FEET_PER_G[entry]} />
      <Controls>
        <Scrubber
          {...playback}
          marks={[
            { at: from, label: 'stall', tone: 'red' },
            { at: to, label: 'recovery' },
          ]}
        />
      </Controls>
      <Columns>
        <Choice
          label="The stick"
          value={figure.wanted.entry}
          options={ENTRIES}
          onChange={(next) =>
            figure.set({
              entry: next,
              frame: lastFrameFlying(flight(STALLS[next], figure.world)),
            })
          }
          hideLabel
        />
        <Status lines={2} phoneLines={2}>
          {status}
        </Status>
      </Columns>
      <Columns>
        <Panel>
          <Scene
            label="The plane on its path, with arrows for lift, weight, thrust and drag"
            view={FROM_A_LITTLE_ABOVE}
            centre={plus(now.at, vec(0, 45, 0))}
            radius={230}
            verticalRadius={220}
            height={335}
            phoneHeight={240}
            axes={false}
            shapes={[
              path(track.slice(0, from + 1), { weight: 'hair' }),
              path(track.slice(from, to + 1), { ...STALLED, weight: 'fine', dashed: true }),
              path(track.slice(to), { weight: 'hair' }),
              spitfire(now.at, now.rotation, WINGSPAN, now.stalled ? STALLED : undefined),
              forceArrows(now, FEET_PER_G[entry], WINGSPAN),
            ]}
          />
          <Readout
            readings={[
              { name: 'Lift', value: formatG(now.lift), ...LIFT },
              { name: 'Thrust', value: formatG(now.thrust), ...THRUST },
              { name: 'Drag', value: formatG(now.drag), ...DRAG },
            ]}
          />
        </Panel>
        <StallCurves moments={moments} frame={frame} />
      </Columns>
    </Figure>
  );
}
