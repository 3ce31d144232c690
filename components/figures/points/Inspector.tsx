import type { JSX } from 'preact';
import {
  formatPosition,
  formatSubject,
  type Position,
  parseSubject,
  type Subject,
} from '../../../engine/replay/index.ts';
import { bothPlanes } from '../../inspector/both-planes.ts';
import { signatureOf } from '../../inspector/call-words.ts';
import { FrameScrubber } from '../../inspector/FrameScrubber.tsx';
import { History } from '../../inspector/History.tsx';
import { momentAt } from '../../inspector/moment.ts';
import { PointTable, pointOf } from '../../inspector/PointTable.tsx';
import { PointTableOptions } from '../../inspector/PointTableOptions.tsx';
import { isUpToDate, nearestPoint, placeOnMap, pointsInView } from '../../inspector/point-places.ts';
import { filtersOf, pointRows, RADIXES } from '../../inspector/point-rows.ts';
import { positionField, positionIn } from '../../inspector/position-field.ts';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { oneOf, text } from '../../kit/figure/fields.ts';
import { Columns, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCount, formatFrameLabel } from '../../kit/format.ts';
import { planeOf } from '../../kit/readings.ts';
import { between, lengthOf, minus } from '../../kit/vec.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { MapView } from '../../kit/views/MapView.tsx';
import { dot, ring } from '../../kit/views/shapes.ts';
import { OUR_WORLD } from '../../runtime/world.ts';
import { SHOT_FLIGHT } from '../../scenarios/points-shot.ts';
import { LAST_FRAME, SHOT_FRAME, shotFlight } from '../shared/bridge-shot.ts';

const FIELDS = {
  at: positionField(String(SHOT_FRAME), LAST_FRAME + 1),
  pick: text('point.96', (value) => pointOf(parseSubject(value)) !== undefined),
  filter: text(
    'all',
    (value) => /^object-\d+$/.test(value) || filtersOf(OUR_WORLD.world).some(([key]) => key === value),
  ),
  radix: oneOf(RADIXES),
};

/** Near enough to take in the plane and the bridge. */
const LEAST_MAP_RADIUS = 4200;

export const declaration = declareFigure({
  id: 'inspector',
  fields: FIELDS,
  world: 'quoted',
  scenarios: [SHOT_FLIGHT],
});

export function Inspector({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { at, pick, filter, radix } = figure.state;
  const position = positionIn(at);
  const moment = momentAt(shotFlight(figure.world), position);
  const { trace } = moment;
  const selection = parseSubject(pick);
  const point = pointOf(selection) ?? 0;
  const rows = pointRows(moment, filter);

  const go = (to: Position): void => figure.set({ at: formatPosition(to) });
  const select = (subject: Subject): void => figure.set({ pick: formatSubject(subject) });
  /** A point that is picked from a picture must not be hidden by the filter. */
  function reveal(id = point): void {
    figure.set({
      pick: formatSubject({ kind: 'point', id }),
      filter: rows.some((row) => row.id === id) ? filter : 'all',
    });
  }

  const inView = pointsInView(trace, moment.call.writesAfter);
  const picked = { tone: 'orange', label: `point ${point}`, term: `point-${point}` } as const;
  const plane = planeOf(trace.end);
  const place = placeOnMap(trace, point);
  const spot = inView.find(({ id }) => id === point);
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`${formatFrameLabel(trace.frame)}, after ${signatureOf(moment.call)}. The table shows ${formatCount(rows.length, 'row')}, and point ${point} is picked.`}
      lab={{ flight: SHOT_FLIGHT, position, selection }}
      wide
    >
      <Columns widths={[4, 3]}>
        <Canopy
          label="The picture, with the picked point ringed"
          screen={bothPlanes(moment)}
          shapes={[spot && ring(spot.at, picked)]}
          onPick={(_, pixel) => reveal(nearestPoint(pointsInView(trace), pixel))}
        />
        <MapView
          label="The map, with the picked point ringed"
          world={figure.world}
          plane={plane}
          centre={between(plane.at, place ?? plane.at)}
          radius={Math.max(LEAST_MAP_RADIUS, 0.7 * lengthOf(minus(plane.at, place ?? plane.at)))}
          aspect={1.5}
          shapes={[
            place && isUpToDate(moment, point) && ring(place, picked),
            inView.map(({ id }) => {
              const corner = placeOnMap(trace, id);
              return corner && dot(corner, { tone: 'purple', term: `point-${id}`, onPick: () => reveal(id) });
            }),
          ]}
        />
      </Columns>
      <FrameScrubber key={figure.linksFollowed} moment={moment} onChange={go} />
      <Columns widths={[4, 3]}>
        <Panel>
          <PointTableOptions world={figure.world} options={figure.state} onChange={figure.set} />
          <PointTable rows={rows} radix={radix} selection={selection} onSelect={select} height={7} />
        </Panel>
        <History moment={moment} of={selection?.kind === 'cell' ? selection : point} onGo={go} />
      </Columns>
    </Figure>
  );
}
