import { range } from 'd3-array';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { updateKeyLogger } from '../../../engine/game/flight/key-logger.ts';
import { updateFlightModel } from '../../../engine/game/flight/update-flight-model.ts';
import { NO_KEYS } from '../../../engine/game/keys.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatFeet, formatNumber } from '../../kit/format.ts';
import { DIAL_UNITS_PER_MPH, planeOf } from '../../kit/readings.ts';
import { type Vec, vec } from '../../kit/vec.ts';
import { Chart } from '../../kit/views/Chart.tsx';
import { path, ring } from '../../kit/views/shapes.ts';
import { airflowAt, blow, planeAt, TUNNEL } from './experiments/tunnel.ts';
import { THRUST } from './force-arrows.ts';

const FIELDS = { throttle: integer(600, 1000, 840) };
const TRIM = { tone: 'gold', term: 'trim' } as const;
const SPEEDS = [200, 260] as const;
const [FRAMES, FRAMES_PER_SAMPLE] = [400, 2];

/** Cruises with the stick centred at a new throttle setting, running the flight model and nothing else. */
export function handsOff(throttle: number): { speeds: Vec[]; mph: number; climb: number } {
  const game = planeAt();
  game.thrust = throttle;
  const keys = updateKeyLogger(NO_KEYS);
  const speeds: Vec[] = [];
  for (let frame = 0; frame <= FRAMES; frame++) {
    updateFlightModel(game, keys);
    if (frame % FRAMES_PER_SAMPLE === 0) speeds.push(vec(frame, game.velocityP.z / DIAL_UNITS_PER_MPH));
  }
  return { speeds, mph: speeds[speeds.length - 1].y, climb: planeOf(game).at.y - TUNNEL.y };
}

/** With the air straight along the plane, all that is left of the tail's load is the trim. */
function trimAgainstSpeed(): Vec[] {
  const game = planeAt();
  return range(...SPEEDS, 0.25).map((mph) => vec(mph, blow(game, airflowAt(mph)).tailLoad));
}

export function Staircase({ children }: FigureProps): JSX.Element {
  const figure = useFigure('staircase', FIELDS, { world: 'none' });
  const stairs = useMemo(trimAgainstSpeed, []);
  const { speeds, mph, climb } = handsOff(figure.state.throttle);
  const edge = stairs.findIndex(({ x }) => x > speeds[0].y + 0.5);
  const moved = `${formatFeet(Math.abs(climb))} ${climb < 0 ? 'lower' : 'higher'}`;
  const status = `After ${FRAMES} frames the plane is doing ${formatNumber(mph)} mph, and is ${moved}.`;
  return (
    <Figure of={figure} caption={children} summary={status} wide>
      <Columns>
        <Chart
          label="The trim against speed, which rises in steps"
          phoneHeight={200}
          x={{ label: 'speed, mph', domain: SPEEDS }}
          y={{ label: 'nose-up trim', domain: [72, 144], ticks: [80, 96, 112, 128, 144] }}
          shapes={[
            path(stairs, TRIM),
            ring(vec(speeds[0].y, stairs[edge].y - 4), { label: 'cruises on this edge', side: 'right' }),
          ]}
        />
        <Chart
          label="The speed in each frame after the throttle is moved"
          phoneHeight={200}
          x={{ label: 'frames since the throttle moved', domain: [0, FRAMES] }}
          y={{ label: 'speed, mph', domain: [224, 238] }}
          shapes={[path(speeds)]}
        />
      </Columns>
      <Slider label="Throttle" {...figure.bind('throttle')} step={20} tone={THRUST.tone} />
      <Status>{status}</Status>
    </Figure>
  );
}
