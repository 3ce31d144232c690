import type { JSX } from 'preact';
import { RECOVERY_SPEED } from '../../../engine/flight/aerodynamics.ts';
import { Choice } from '../../controls/Choice.tsx';
import { Scrubber } from '../../controls/Scrubber.tsx';
import { Figure } from '../../figure/Figure.tsx';
import { integer, oneOf } from '../../figure/fields.ts';
import { Later } from '../../figure/later.ts';
import { Columns, Controls, Panel, Status } from '../../figure/layout.tsx';
import { type FigureProps, useFigure } from '../../figure/use-figure.ts';
import { usePlayback } from '../../figure/use-playback.ts';
import { usePlayedAhead } from '../../figure/use-played-ahead.ts';
import { flight } from '../../flights.ts';
import { formatNumber } from '../../format.ts';
import { milesPerHour, SHORTEST_FRAME_MS } from '../../game.ts';
import { Readout } from '../../views/Readout.tsx';
import { Scene } from '../../views/Scene.tsx';
import { path } from '../../views/shapes.ts';
import { spitfire } from '../../views/spitfire.ts';
import { plus, vec } from '../../views/vec.ts';
import { DRAG, FROM_A_LITTLE_ABOVE, forceArrows, formatG, LIFT, STALLED, THRUST } from './force-arrows.ts';
import { type Moment, momentsOf } from './moments.ts';
import { StallCurves } from './StallCurves.tsx';
import { StallPath } from './StallPath.tsx';
import { STALL_ANGLE, STALLS, stallIn } from './stalls.ts';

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

export function Stall({ children }: FigureProps): JSX.Element {
  const figure = useFigure('stall', FIELDS, { world: 'none' });
  const { entry } = figure.state;
  const moments = momentsOf(flight(STALLS[entry], figure.world));
  usePlayedAhead(figure.world, Object.values(STALLS), momentsOf);
  const playback = usePlayback(figure, 'frame', { max: moments.length - 1, pause: SHORTEST_FRAME_MS });
  const frame = playback.value;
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
          value={entry}
          options={ENTRIES}
          onChange={(next) =>
            figure.set({
              entry: next,
              frame: stallIn(momentsOf(flight(STALLS[next], figure.world))).from - 1,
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
        <Later of={`${entry} ${frame}`}>
          <StallCurves moments={moments} frame={frame} />
        </Later>
      </Columns>
    </Figure>
  );
}
