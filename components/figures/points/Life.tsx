import type { ComponentChildren, JSX } from 'preact';
import { readPoint } from '../../../engine/game/index.ts';
import { SPACE_WORDS } from '../../../engine/questions/index.ts';
import type { CallName } from '../../../engine/replay/index.ts';
import { positionOf, stateAfter } from '../../../engine/trace/index.ts';
import { AXES, pointChain } from '../../../engine/world/index.ts';
import { pointHistory } from '../../inspector/point-history.ts';
import { SPACE_TONES } from '../../inspector/space-tones.ts';
import { Stepper } from '../../kit/controls/Stepper.tsx';
import { Figure } from '../../kit/figure/Figure.tsx';
import type { NumberField } from '../../kit/figure/fields.ts';
import { Columns, Panel } from '../../kit/figure/layout.tsx';
import type { FigureHandle } from '../../kit/figure/use-figure.ts';
import { formatVector } from '../../kit/format.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { CellTable, type Row } from '../../kit/views/CellTable.tsx';
import { ring } from '../../kit/views/shapes.ts';
import { SHOT_FLIGHT } from '../../scenarios/points-shot.ts';
import { shotTrace } from '../shared/bridge-shot.ts';
import { pixelOf } from './experiments/bridge.ts';
import { BRIDGE_ANCHOR } from './experiments/tower.ts';
import { SpacePicture } from './SpacePicture.tsx';

/** For each write to the point in the frame of the shot: the routine to thank, and what it did. */
export type Writes = readonly (readonly [CallName, string])[];

interface Props {
  figure: FigureHandle<{ step: NumberField }>;
  caption: ComponentChildren;
  point: number;
  steps: Writes;
  showsParents?: boolean;
}

/** What the three figures of a point's life have in common. */
export function Life({ figure, caption, point, steps, showsParents }: Props): JSX.Element {
  const { step } = figure.state;
  const trace = shotTrace(figure.world);
  const stages = pointHistory(trace, point);
  const { call, value, space = 'plane' } = stages[step - 1];
  const old = stages[step - 2]?.value ?? readPoint(trace.start, point);
  const parents = showsParents ? [BRIDGE_ANCHOR, ...pointChain(figure.world, point).slice(1).reverse()] : [];
  const state = stateAfter(trace, call);
  const last = stages[stages.length - 1];
  const pixel = last.space === 'screen' ? last.value : pixelOf(last.value);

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
      caption={caption}
      summary={`Point ${point} holds ${formatVector(value)}. ${SPACE_WORDS[space].meaning}`}
      lab={{
        flight: SHOT_FLIGHT,
        position: positionOf(trace, call),
        selection: { kind: 'point', id: point },
      }}
      wide
    >
      <Columns>
        <Panel title="What the pilot sees">
          <Canopy
            label="The bridge from the cockpit, with the point ringed"
            screen={trace.end}
            shapes={[
              ring(pixel, { tone: 'orange', label: `point ${point}`, term: `point-${point}`, side: 'left' }),
            ]}
          />
        </Panel>
        <Panel title={`What the row holds now: ${SPACE_WORDS[space].label}`}>
          <SpacePicture
            {...{ trace, point, value, space }}
            via={parents.map((id) => ({ id, at: readPoint(state, id) }))}
          />
        </Panel>
      </Columns>
      <Columns>
        <Panel>
          <Stepper label="Write" {...figure.bind('step')} name={steps[step - 1][0]}>
            {steps[step - 1][1]}
          </Stepper>
        </Panel>
        <CellTable
          label={`Point ${point} through one frame`}
          columns={['Row', 'x', 'y', 'z']}
          rows={[now, ...history]}
          picked={history[step - 1].name}
          onPick={(name) => figure.set({ step: Number.parseInt(name, 10) || step })}
        />
      </Columns>
    </Figure>
  );
}
