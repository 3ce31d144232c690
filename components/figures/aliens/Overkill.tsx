import type { JSX } from 'preact';
import type { World } from '../../../engine/game/index.ts';
import { EXPLOSION_FRAMES } from '../../../engine/game/index.ts';
import type { Scenario } from '../../../engine/replay/index.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { useAskingFigure } from '../../kit/figure/use-asking-figure.ts';
import type { FigureProps } from '../../kit/figure/use-figure.ts';
import { formatNumber } from '../../kit/format.ts';
import { vec } from '../../kit/vec.ts';
import { Chart } from '../../kit/views/Chart.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import { area, ring, type ShapeList, type Style } from '../../kit/views/shapes.ts';
import { flight } from '../../runtime/flights.ts';
import { ALIEN, LEFT_TRAIL } from './alien-shapes.ts';
import { attackRun, FIRING_FRAME, poseFor } from './experiments/attack-run.ts';
import { damagedProduct } from './experiments/damage.ts';
import { type Beat, eventsOf } from './experiments/events.ts';
import { OUTCOME } from './experiments/questions.ts';
import { killScenario, LONG_SHOT } from './Kill.tsx';
import './overkill.css';

/** Frames from the last of the explosion to the second press of the key. */
const FIELDS = { delay: integer(0, 2, 1) };
const DELAYS = [
  [0, 'A frame early'],
  [1, 'On the dot'],
  [2, 'A frame late'],
] as const;
const LAST_FRAME = 110;

/** The opening kill, after which the plane is put back on its dive and fires again. */
export function overkill(world: World, delay: number): { scenario: Scenario; again: number } {
  const again = eventsOf(flight(killScenario(world), world)).hits[0] + EXPLOSION_FRAMES + delay;
  const scenario = attackRun(
    world,
    LONG_SHOT,
    { frames: again - FIRING_FRAME - 2 },
    { frames: 1, set: poseFor(world, LONG_SHOT) },
    { frames: 1, keys: ['fire'] },
    { frames: LAST_FRAME - again },
  );
  return { scenario, again };
}

/** A bar in one lane for each stretch of frames in which something is so. */
function bars(beats: readonly Beat[], isSo: (beat: Beat) => boolean, lane: number, style: Style): ShapeList {
  const flags = [...beats.map(isSo), false];
  return flags.map((flag, from) => {
    if (!flag || flags[from - 1]) return false;
    const to = flags.indexOf(false, from);
    const corners = [
      vec(from, lane - 0.15),
      vec(to, lane - 0.15),
      vec(to, lane + 0.15),
      vec(from, lane + 0.15),
    ];
    return area(corners, { ...style, labelAt: vec((from + to) / 2, lane + 0.1) });
  });
}

export const declaration = declareFigure({ id: 'overkill', fields: FIELDS, world: 'none' });

export function Overkill({ children }: FigureProps): JSX.Element {
  const figure = useAskingFigure(declaration, OUTCOME, ({ delay }, world) => overkill(world, delay).scenario);
  const { scenario, again } = overkill(figure.world, figure.state.delay);
  const { beats, score, damagedNibbles } = figure.answer;
  const product = (a: number, b: number): string => formatNumber(damagedProduct(a, b, damagedNibbles));
  const tone = damagedNibbles.length ? 'red' : 'ink';
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`The score is ${10 * score}, and the game makes 7 × 100 come to ${product(7, 100)}.`}
      lab={{ flight: scenario, position: { frame: again } }}
    >
      <p class={`overkill-sum tone-${tone}`}>
        <small>After this, the original game believes that </small>7 × 100 = {product(7, 100)}
      </p>
      <Chart
        label="When a shot is in the air, and when the alien is exploding"
        height={180}
        x={{ label: 'frame', domain: [0, LAST_FRAME] }}
        y={{ label: '', domain: [-0.4, 1.4], ticks: [] }}
        marker={again}
        shapes={[
          bars(beats, ({ firing }) => firing, 1, { ...LEFT_TRAIL, label: 'shot' }),
          bars(beats, ({ hitTimer }) => hitTimer > 0, 0, { ...ALIEN, label: 'explosion' }),
          !beats[again].firing && ring(vec(again, 1), { tone: 'red', label: 'refused', side: 'right' }),
        ]}
      />
      <Choice label="Fire again" {...figure.bind('delay')} options={DELAYS} hideLabel />
      <Readout
        readings={[
          { name: 'Score', value: 10 * score },
          { name: '7 × 2', value: product(7, 2), tone },
          { name: '100 × 7', value: product(100, 7) },
        ]}
      />
    </Figure>
  );
}
