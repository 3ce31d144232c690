import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { CELL, ObjectId } from '../../../engine/game/index.ts';
import type { Stage } from '../../../engine/questions/index.ts';
import { strokesAt } from '../../../engine/questions/index.ts';
import { Handle } from '../../kit/controls/Handle.tsx';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { flag, integer } from '../../kit/figure/fields.ts';
import { Columns, Panel, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatFeet, formatNumber } from '../../kit/format.ts';
import { planeOf } from '../../kit/readings.ts';
import { clamp, type Vec, vec } from '../../kit/vec.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { MapView } from '../../kit/views/MapView.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import { flight } from '../../runtime/flights.ts';
import {
  type Approach,
  approachScenario,
  BRIDGE_ANCHOR,
  CABLE,
  cableStage,
  listsCable,
  placeOf,
} from './experiments/approach.ts';
import { rangeShapes } from './range-shapes.ts';

export const STEP = 100;
export const FIELDS = {
  east: integer(-16000, 16000, 700),
  south: integer(1500, 34000, 13000),
  seen: flag(true),
};
const MAP = { centre: vec(BRIDGE_ANCHOR.x, 0, 19500), radius: 21500 };

const CULLED_BECAUSE: Partial<Record<Stage, string>> = {
  object: 'The whole bridge is out of range.',
  line: 'An end is outside its cube.',
  wedge: 'It is outside the frustum.',
};

export const declaration = declareFigure({ id: 'cube', fields: FIELDS, world: 'ours' });

/** A line has to come inside its cube to appear, but need not stay there. */
export function TheCube({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { world, state } = figure;
  const scenario = approachScenario(state);
  const timeline = flight(scenario, world);
  const frame = timeline.length - 1;
  const game = timeline.stateAt(frame);
  const listed = game.linesToShow.includes(CABLE);
  // With no past, the line is listed only if it can pass the test of its own distance.
  const inCube = listed && listsCable(flight(approachScenario({ ...state, seen: false }), world));
  const lingering = 'It is outside its cube, but it is on the shortlist already, so nothing checks.';
  const reason = listed
    ? inCube
      ? 'Both ends are inside its cube.'
      : lingering
    : CULLED_BECAUSE[cableStage(timeline)];
  const status = `Line ${CABLE} is ${listed ? (inCube ? 'in range' : 'lingering') : 'culled'}. ${reason}`;

  // A drag keeps the handler that it began with, which must still see the line come and go.
  const wasListed = useRef(listed);
  wasListed.current = listed;
  function move(to: Partial<Approach>): void {
    figure.set({ ...to, seen: wasListed.current });
  }
  function dragTo({ x, z }: Vec): void {
    const snap = (feet: number, { min, max }: typeof FIELDS.east): number =>
      clamp(Math.round(feet / STEP) * STEP, min, max);
    move({ east: snap(x - BRIDGE_ANCHOR.x, FIELDS.east), south: snap(BRIDGE_ANCHOR.z - z, FIELDS.south) });
  }
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`${formatFeet(state.south)} south of the bridge. ${status}`}
      lab={{ flight: scenario, position: { frame }, selection: { kind: 'line', id: CABLE } }}
      wide
    >
      <Columns widths={[2, 3]}>
        <MapView
          label="The plane, south of the bridge, with a square round it"
          {...MAP}
          world={world}
          plane={planeOf(game)}
          shapes={rangeShapes(world, placeOf(state), listed)}
          height={440}
          phoneHeight={330}
        >
          {(map) => (
            <Handle
              label="The plane"
              tone="gold"
              at={map.project(placeOf(state))}
              onMove={(to) => dragTo(map.placeAt(to))}
            />
          )}
        </MapView>
        <Panel>
          <Canopy
            label="The view from the cockpit, with the bridge in the distance"
            screen={game}
            strokes={strokesAt(timeline, frame)}
            highlights={[{ line: CABLE, label: `line ${CABLE}` }]}
          />
          <Slider
            label="Distance"
            {...figure.bind('south')}
            step={STEP}
            onChange={(south) => move({ south })}
            format={(feet) => `${formatNumber(feet)} ft`}
          />
          <Readout
            readings={[
              {
                name: 'The line’s cube',
                value: `${formatNumber(world.maxLineDistance[CABLE] * CELL)} ft`,
                tone: 'gold',
                term: 'cube',
              },
              {
                name: 'The bridge’s range',
                value: `${formatNumber(world.maxObjDistance[ObjectId.bridge] * CELL)} ft`,
                tone: 'purple',
                term: 'object-range',
              },
              {
                name: `Line ${CABLE} is`,
                value: listed ? 'shortlisted' : 'in the queue',
                tone: listed ? 'blue' : 'grey',
              },
            ]}
          />
          <Status lines={2}>{status}</Status>
        </Panel>
      </Columns>
    </Figure>
  );
}
