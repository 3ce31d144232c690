import type { JSX } from 'preact';
import { RECOVERY_SPEED } from '../../../engine/game/index.ts';
import { Panel } from '../../kit/figure/layout.tsx';
import { formatNumber } from '../../kit/format.ts';
import { milesPerHour } from '../../kit/readings.ts';
import { vec } from '../../kit/vec.ts';
import { Chart, series } from '../../kit/views/Chart.tsx';
import { area, dot, type Style, segment } from '../../kit/views/shapes.ts';
import type { Moment } from './experiments/moments.ts';
import { STALL_ANGLE, stallIn } from './experiments/stalls.ts';
import { ANGLE, LIFT, STALLED, WEIGHT } from './force-arrows.ts';

interface Curve {
  readonly of: 'angle' | 'lift' | 'mph';
  readonly name: string;
  /** The scale ends on a multiple of this. */
  readonly unit: number;
  readonly style: Style;
  /** A level that matters, and its name. */
  readonly rule: readonly [number, string];
}

const CURVES: readonly Curve[] = [
  { of: 'angle', name: 'angle of attack, degrees', unit: 10, style: ANGLE, rule: [STALL_ANGLE, 'stalls'] },
  { of: 'lift', name: 'lift, g', unit: 1, style: LIFT, rule: [1, 'weight'] },
  { of: 'mph', name: 'speed, mph', unit: 50, style: {}, rule: [milesPerHour(RECOVERY_SPEED), 'recovers'] },
];

/** Angle, lift and speed through a whole stall, one above another. */
export function StallCurves({ moments, frame }: { moments: readonly Moment[]; frame: number }): JSX.Element {
  const { from, to } = stallIn(moments);
  const last = moments.length - 1;
  return (
    <Panel>
      {CURVES.map(({ of, name, unit, style, rule: [level, label] }) => {
        const values = moments.map((moment) => moment[of]);
        const top = unit * Math.ceil(Math.max(...values) / unit);
        return (
          <Chart
            key={of}
            label={`The ${name}, in each frame`}
            height={125}
            phoneHeight={120}
            x={{ label: of === 'mph' ? 'frame' : '', domain: [0, last] }}
            y={{
              label: `${name}: ${formatNumber(values[frame], of === 'mph' ? 0 : 1)}`,
              domain: [0, top],
              ticks: [0, top],
              // Padded with figure spaces, so that the three plots line up.
              format: (value) => String(value).padStart(3, '\u2007'),
            }}
            marker={frame}
            shapes={[
              area([vec(from, 0), vec(to, 0), vec(to, top), vec(from, top)], {
                ...STALLED,
                faint: true,
                weight: 'hair',
              }),
              segment(vec(0, level), vec(last, level), {
                tone: WEIGHT.tone,
                weight: 'hair',
                dashed: true,
                label,
                labelAt: vec(0.9 * last, level),
              }),
              series(values, style),
              dot(vec(frame, values[frame]), style),
            ]}
          />
        );
      })}
    </Panel>
  );
}
