import type { JSX } from 'preact';
import type { World } from '../../../engine/game/index.ts';
import { isInBox, LEFT_HEAD, LEFT_TAIL, readObject, Stage } from '../../../engine/game/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatNumber } from '../../kit/format.ts';
import { vec } from '../../kit/vec.ts';
import { Chart } from '../../kit/views/Chart.tsx';
import { area, dot, segment } from '../../kit/views/shapes.ts';
import { flight } from '../../runtime/flights.ts';
import { LEFT_TRAIL, WEAK_SPOT } from './alien-shapes.ts';
import { attackRun, FIRING_FRAME, feederAt } from './experiments/attack-run.ts';

const FIELDS = { range: integer(560, 920, 820) };
const MOVES = 4;
/** Puts the left gun, not the sights, in line with the middle of the weak spot. */
const LEFT_GUN_AIM = 10;

export interface Leaps {
  /** After each move, how far north of the weak spot's near face the ends of the left trail are. */
  readonly moves: readonly { tail: number; head: number }[];
  readonly hit: boolean;
  /** Whether the head itself was ever inside. */
  readonly headHit: boolean;
}

export function leapsFrom(world: World, range: number): Leaps {
  const { corner, size } = feederAt(world, Stage.smallest);
  const scenario = attackRun(
    world,
    { stage: Stage.smallest, range, aim: LEFT_GUN_AIM },
    { frames: MOVES - 1 },
  );
  const moves = [];
  for (const { game } of flight(scenario, world).play(FIRING_FRAME)) {
    const [tail, head] = [LEFT_TAIL, LEFT_HEAD].map(({ object }) => readObject(game, object));
    moves.push({ tail: tail.z - corner.z, head: head.z - corner.z });
    if (game.hitTimer) return { moves, hit: true, headHit: isInBox(head, corner, size) };
  }
  return { moves, hit: false, headHit: false };
}

export const declaration = declareFigure({ id: 'leap', fields: FIELDS, world: 'none' });

export function Leap({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { moves, hit, headHit } = leapsFrom(figure.world, figure.state.range);
  const depth = feederAt(figure.world, Stage.smallest).size.z;
  const bullet = headHit
    ? 'The bullet lands inside the weak spot'
    : 'The bullet is never inside the weak spot';
  const status = `${bullet}. The game, testing the whole trail, finds ${hit ? 'a hit' : 'no hit'}.`;
  const [first, last] = [0.3, MOVES + 0.5];
  return (
    <Figure of={figure} caption={children} summary={status}>
      <Chart
        label="Where the bullet and its trail are after each move"
        height={230}
        x={{ label: 'feet past the front of the weak spot', domain: [-950, 250] }}
        y={{ label: 'move', domain: [last, first], ticks: [1, 2, 3, 4] }}
        shapes={[
          area([vec(0, first), vec(depth, first), vec(depth, last), vec(0, last)], {
            ...WEAK_SPOT,
            label: 'weak spot',
            labelAt: vec(0, 0.6),
            side: 'left',
          }),
          moves.map(({ tail, head }, index) => [
            segment(vec(tail, index + 1), vec(head, index + 1), {
              ...LEFT_TRAIL,
              label: index ? undefined : 'trail',
            }),
            dot(vec(head, index + 1), { term: 'bullet', label: index ? undefined : 'bullet', side: 'right' }),
          ]),
        ]}
      />
      <Slider
        label="Fire from"
        {...figure.bind('range')}
        step={5}
        format={(feet) => `${formatNumber(feet)} ft`}
      />
      <Status lines={2} phoneLines={2}>
        {status}
      </Status>
    </Figure>
  );
}
