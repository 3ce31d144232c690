import type { JSX } from 'preact';
import { LEFT_HEAD } from '../../../engine/game/bullets/trails.ts';
import { readPoint } from '../../../engine/game/geometry/points.ts';
import { AXES } from '../../../engine/game/maths/vector.ts';
import { SPACE_WORDS } from '../../../engine/questions/spaces.ts';
import type { CallName } from '../../../engine/replay/call-names.ts';
import { positionOf, stateAfter } from '../../../engine/trace/trace.ts';
import { pointChain } from '../../../engine/world/geometry.ts';
import { pointHistory } from '../../inspector/point-history.ts';
import { SPACE_TONES } from '../../inspector/space-tones.ts';
import { Stepper } from '../../kit/controls/Stepper.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatVector } from '../../kit/format.ts';
import { CellTable, type Row } from '../../kit/views/CellTable.tsx';
import { SHOT_FLIGHT, shotTrace } from '../shared/bridge-shot.ts';
import { BRIDGE_ANCHOR, TOWER_TOP } from './experiments/tower.ts';
import { SpacePicture } from './SpacePicture.tsx';

/** For each write to the point in the frame of the shot: the routine to thank, and what it did. */
const LIVES = {
  anchor: {
    point: BRIDGE_ANCHOR,
    first: 1,
    steps: [
      ['SetObjectCoords', 'subtracts the plane’s place on the map from the bridge’s.'],
      ['SetPointCoords', 'turns that into the plane’s axes, and writes the answer over it.'],
    ],
  },
  corner: {
    point: TOWER_TOP,
    first: 1,
    steps: [
      [
        'SetObjPointCoords',
        'turns the corner’s small offset, and adds it to a point that is placed already.',
      ],
      ['ProjectPoint', 'divides x and y by z, and writes pixels over them. It leaves z alone.'],
    ],
  },
  bullet: {
    point: LEFT_HEAD.point,
    first: 4,
    steps: [
      ['FireGuns', 'borrows the row to hold the plane’s own place on the map.'],
      ['SetObjPointCoords', 'makes it the way from the pilot to the bullet, as it leaves the gun.'],
      ['SetObjectCoords', 'works out that way again, now that the plane and the bullet have both moved.'],
      ['SetPointCoords', 'turns it into the plane’s axes, as if it were any anchor.'],
      ['ProjectPoint', 'makes it a pixel, ready for line 60 to be drawn to it.'],
    ],
  },
} as const satisfies Record<
  string,
  { point: number; first: number; steps: readonly (readonly [CallName, string])[] }
>;

export function Life({ children, of }: FigureProps & { of: keyof typeof LIVES }): JSX.Element {
  const { point, first, steps } = LIVES[of];
  const figure = useFigure(`life-of-${of}`, { step: integer(1, steps.length, first) }, { world: 'ours' });
  const { step } = figure.state;
  const trace = shotTrace(figure.world);
  const stages = pointHistory(trace, point);
  const { call, value, space = 'plane' } = stages[step - 1];
  const old = stages[step - 2]?.value ?? readPoint(trace.start, point);
  const parents =
    of === 'corner' ? [BRIDGE_ANCHOR, ...pointChain(figure.world, point).slice(1).reverse()] : [];
  const state = stateAfter(trace, call);

  const now: Row = {
    name: `Point ${point}`,
    note: 'the row itself',
    term: `point-${point}`,
    cells: AXES.map((axis) => ({
      value: value[axis],
      old: old[axis],
      written: space !== 'screen' || axis !== 'z',
    })),
  };
  const history = stages.map(
    ({ value: held, space: heldIn = 'plane' }, place): Row => ({
      name: `${place + 1}. ${SPACE_WORDS[heldIn].label}`,
      note: steps[place][0],
      tone: SPACE_TONES[heldIn],
      cells: AXES.map((axis) => held[axis]),
    }),
  );
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Point ${point} holds ${formatVector(value)}. ${SPACE_WORDS[space].meaning}`}
      lab={{
        flight: SHOT_FLIGHT,
        position: positionOf(trace, call),
        selection: { kind: 'point', id: point },
      }}
      wide
    >
      <Columns widths={[4, 3]}>
        <SpacePicture
          {...{ trace, point, value, space }}
          via={parents.map((id) => ({ id, at: readPoint(state, id) }))}
        />
        <CellTable
          label={`Point ${point} through one frame`}
          columns={['Row', 'x', 'y', 'z']}
          rows={[now, ...history]}
          picked={history[step - 1].name}
          onPick={(name) => figure.set({ step: Number.parseInt(name, 10) || step })}
        />
      </Columns>
      <Stepper label="Write" {...figure.bind('step')} name={steps[step - 1][0]}>
        {steps[step - 1][1]}
      </Stepper>
    </Figure>
  );
}
