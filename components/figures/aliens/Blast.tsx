import type { JSX } from 'preact';
import type { World } from '../../../engine/game/index.ts';
import { EXPLOSION_FRAMES, Stage, strengthOfBlast } from '../../../engine/game/index.ts';
import type { Scenario } from '../../../engine/replay/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Status } from '../../kit/figure/layout.tsx';
import { useAskingFigure } from '../../kit/figure/use-asking-figure.ts';
import type { FigureProps } from '../../kit/figure/use-figure.ts';
import { formatNumber } from '../../kit/format.ts';
import { ORIGIN, vec } from '../../kit/vec.ts';
import { Drawing } from '../../kit/views/Drawing.tsx';
import { Shapes } from '../../kit/views/Shapes.tsx';
import { note } from '../../kit/views/shapes.ts';
import { spitfire } from '../../kit/views/spitfire.ts';
import { attackRun } from './experiments/attack-run.ts';
import { OUTCOME } from './experiments/questions.ts';

const FIELDS = { range: integer(1000, 5000, 3000) };
const [ACROSS, ROWS, FRAMES_APART] = [5, 2, 3];

export function blastScenario(world: World, range: number): Scenario {
  return attackRun(world, { stage: Stage.fullGrown, range }, { frames: 52 });
}

export const declaration = declareFigure({ id: 'blast', fields: FIELDS, world: 'none' });

export function Blast({ children }: FigureProps): JSX.Element {
  const figure = useAskingFigure(declaration, OUTCOME, ({ range }, world) => blastScenario(world, range));
  const { beats, hits, crashed } = figure.answer;
  const [hit] = hits;
  const during = beats.slice(hit, hit + EXPLOSION_FRAMES + 1).map(({ rotation }) => rotation);
  const { distanceFromHit } = beats[hit + 1];
  const fate = crashed ? ' The plane goes on to crash.' : '';
  const status = `distanceFromHit is ${distanceFromHit}, so each kick has a strength of ${strengthOfBlast(distanceFromHit)}.${fate}`;
  const shown = during.filter((_, frame) => frame % FRAMES_APART === 0);
  return (
    <Figure
      of={figure}
      caption={children}
      summary={status}
      lab={{ flight: figure.input, position: { frame: hit } }}
    >
      <Drawing
        label="The plane from the south, in every third frame of the explosion"
        height={270}
        phoneHeight={200}
      >
        {(size) => {
          const [width, height] = [size.width / ACROSS, size.height / ROWS];
          return shown.map((rotation, index) => {
            const [x, y] = [((index % ACROSS) + 0.5) * width, (Math.floor(index / ACROSS) + 0.42) * height];
            const span = 0.88 * Math.min(width, height);
            const caption = note(vec(0, 28 - 0.58 * height), index ? `+${index * FRAMES_APART}` : 'hit', {
              tone: 'grey',
              side: 'below',
            });
            return (
              <Shapes
                key={index}
                size={size}
                project={(point) => vec(x + point.x, y - point.y, point.z)}
                shapes={[spitfire(ORIGIN, rotation, span, { weight: 'hair' }), caption]}
              />
            );
          });
        }}
      </Drawing>
      <Slider
        label="Fire from"
        {...figure.bind('range')}
        step={250}
        format={(feet) => `${formatNumber(feet)} ft`}
      />
      <Status>{status}</Status>
    </Figure>
  );
}
