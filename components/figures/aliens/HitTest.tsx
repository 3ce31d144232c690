import type { JSX } from 'preact';
import type { World } from '../../../engine/game/index.ts';
import {
  LEFT_HEAD,
  LEFT_TAIL,
  RIGHT_HEAD,
  RIGHT_TAIL,
  readObject,
  unsigned16,
} from '../../../engine/game/index.ts';
import { memo } from '../../../engine/memo.ts';
import type { Scenario, Timeline } from '../../../engine/replay/index.ts';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Panel, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { viewpoint } from '../../kit/figure/viewpoint.ts';
import { plus, vec } from '../../kit/vec.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { CellTable, type Row } from '../../kit/views/CellTable.tsx';
import { Scene } from '../../kit/views/Scene.tsx';
import { dot, grid, ring, segment } from '../../kit/views/shapes.ts';
import { flight } from '../../runtime/flights.ts';
import { feederShape, LEFT_TRAIL, RIGHT_TRAIL, WEAK_SPOT, weakSpotShape } from './alien-shapes.ts';
import { attackRun, type Feeder, FIRING_FRAME, feederAt } from './experiments/attack-run.ts';
import { PROBES_PER_TRAIL, type Probe, probesIn } from './experiments/probes.ts';

const FIELDS = {
  aim: integer(-50, 50, -20),
  probe: integer(1, 2 * PROBES_PER_TRAIL, 2 * PROBES_PER_TRAIL),
  ...viewpoint({ yaw: -90, tilt: 82 }),
};
const STAGE = 2;
/** The frame in which the trails draw level with the alien. */
export const PASSING_FRAME = FIRING_FRAME + 3;
const TRAILS = [
  { name: 'left', style: LEFT_TRAIL, tail: LEFT_TAIL, head: LEFT_HEAD, side: 'above' },
  { name: 'right', style: RIGHT_TRAIL, tail: RIGHT_TAIL, head: RIGHT_HEAD, side: 'below' },
] as const;

export function aimedShot(world: World, aim: number = FIELDS.aim.initial): Scenario {
  return attackRun(world, { stage: STAGE, range: 885, aim }, { frames: PASSING_FRAME - FIRING_FRAME });
}

function formatAim(feet: number): string {
  return feet ? `${Math.abs(feet)} ft ${feet < 0 ? 'left' : 'right'}` : 'dead on';
}

/** The three comparisons, laid out for the reader. The verdict on all three together is the game's. */
function comparisons({ at }: Probe, { corner, size }: Feeder): Row[] {
  const axes = ['x', 'y', 'z'] as const;
  const offsets = axes.map((axis) => unsigned16(at[axis] - corner[axis]));
  return [
    { name: 'probe − corner', cells: offsets },
    { name: 'size of box', ...WEAK_SPOT, cells: axes.map((axis) => size[axis]) },
    { name: 'smaller?', cells: axes.map((axis, index) => (offsets[index] < size[axis] ? 'yes' : 'no')) },
  ];
}

const shotOf = memo((timeline: Timeline) => ({
  firing: timeline.stateAt(FIRING_FRAME),
  probes: probesIn(timeline, PASSING_FRAME),
  game: timeline.stateAt(PASSING_FRAME),
}));

export const declaration = declareFigure({ id: 'hit-test', fields: FIELDS, world: 'quoted' });

export function HitTest({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const feeder = feederAt(figure.world, STAGE);
  const scenario = aimedShot(figure.world, figure.state.aim);
  const { firing, probes, game } = shotOf(flight(scenario, figure.world));
  const playback = usePlayback(figure, 'probe', { min: 1, max: probes.length, pause: 110 });
  const count = playback.value;
  const probe = probes[count - 1];
  const trailOf = (index: number): (typeof TRAILS)[number] => TRAILS[Math.floor(index / PROBES_PER_TRAIL)];
  const outside = count === probes.length ? 'outside, like all the rest. A miss.' : 'outside.';
  const status = `Probe ${count}, on the ${trailOf(count - 1).name} trail, is ${probe.hit ? 'inside. A hit!' : outside}`;
  const trails = TRAILS.map(({ name, style, tail, head, side }) => {
    const [from, to] = [tail, head].map(({ object }) => readObject(game, object));
    return segment(from, to, {
      ...style,
      weight: 'fine',
      label: `${name} tail`,
      labelAt: from,
      side,
    });
  });
  const alien = feederShape(feeder.game, { weight: 'fine' });
  const position = {
    frame: PASSING_FRAME,
    part: 6,
    routine: 'CheckAlienWeakSpot',
    occurrence: count,
  } as const;
  return (
    <Figure of={figure} caption={children} summary={status} lab={{ flight: scenario, position }} wide>
      <Scene
        label="The two trails passing the alien, with a dot at each place tested so far"
        view={figure.state}
        onTurn={figure.set}
        centre={plus(feeder.centre, vec(12, 0, -66))}
        fit={[alien, weakSpotShape(feeder), trails]}
        radius={156}
        verticalRadius={68}
        height={360}
        phoneHeight={210}
        axes={false}
        shapes={[
          grid({ ...feeder.centre, y: 0 }, 40, 7),
          alien,
          ring(probe.at, { weight: 'bold', label: probe.hit ? 'hit' : `probe ${count}`, side: 'below' }),
          weakSpotShape(feeder, { weight: undefined }),
          trails,
          probes.slice(0, count).map(({ at }, index) => dot(at, trailOf(index).style)),
        ]}
      />
      <Columns widths={[3, 2]}>
        <Panel>
          <Slider label="Aim" {...figure.bind('aim')} format={formatAim} />
          <Scrubber label="Probe" {...playback} />
          <Status>{status}</Status>
          <CellTable
            label="The test of this probe"
            columns={['feet', 'east', 'up', 'north']}
            rows={comparisons(probe, feeder)}
          />
        </Panel>
        <Panel title="From the cockpit, as the guns fire">
          <Canopy label="The shot on its way to the alien" screen={firing} />
        </Panel>
      </Columns>
    </Figure>
  );
}
