import type { JSX } from 'preact';
import { LINE_POINT_COUNT, readPoint } from '../../../engine/game/index.ts';
import { traceFrame } from '../../../engine/trace/index.ts';
import { pointName } from '../../../engine/world/index.ts';
import { nearestPoint, pointsInView } from '../../inspector/point-places.ts';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { formatCell, formatCount } from '../../kit/format.ts';
import { frameTime } from '../../kit/readings.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import { dot, ring } from '../../kit/views/shapes.ts';
import { SHOT_FLIGHT } from '../../scenarios/points-shot.ts';
import { FIRST_FRAME, LAST_FRAME, SHOT_FRAME, shotFlight } from '../shared/bridge-shot.ts';
import { TOWER_TOP } from './experiments/tower.ts';

const FIELDS = {
  frame: integer(FIRST_FRAME, LAST_FRAME, 36),
  point: integer(0, LINE_POINT_COUNT - 1, TOWER_TOP),
};

export const declaration = declareFigure({
  id: 'dots',
  fields: FIELDS,
  world: 'ours',
  scenarios: [SHOT_FLIGHT],
});

export function Dots({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame, point } = figure.state;
  const trace = traceFrame(shotFlight(figure.world), frame);
  const playback = usePlayback(figure, 'frame', {
    ...FIELDS.frame,
    pause: frameTime(trace.end),
    loop: true,
    autoplay: true,
  });
  const points = pointsInView(trace);
  const { x, y, z } = readPoint(trace.end, point);
  const term = `point-${point}`;
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame}: the window holds ${formatCount(points.length, 'point')}. Point ${point} holds ${x}, ${y}, ${z}.`}
      lab={{ flight: SHOT_FLIGHT, position: { frame }, selection: { kind: 'point', id: point } }}
    >
      <Canopy
        label="The view from the cockpit, with a dot on the end of each line"
        screen={trace.end}
        shapes={points.map(({ id, at }) =>
          id === point
            ? ring(at, { tone: 'orange', label: `point ${id}`, side: 'above', term })
            : dot(at, { tone: 'purple', term: `point-${id} dots` }),
        )}
        onPick={(_, pixel) => figure.set({ point: nearestPoint(points, pixel) ?? point })}
      />
      <Readout
        readings={[
          { name: `Point ${point}`, value: pointName(figure.world, point), tone: 'orange', term },
          { name: 'x', value: formatCell(x) },
          { name: 'y', value: formatCell(y) },
          { name: 'z', value: formatCell(z) },
        ]}
      />
      <Scrubber {...playback} marks={[{ at: SHOT_FRAME, label: 'fire' }]} />
    </Figure>
  );
}
