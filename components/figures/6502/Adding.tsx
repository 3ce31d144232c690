import { range } from 'd3-array';
import type { JSX } from 'preact';
import { momentAt } from '../../../engine/machine/index.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { integer } from '../../kit/figure/fields.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { ORIGIN, type Vec } from '../../kit/vec.ts';
import { arrow, path } from '../../kit/views/shapes.ts';
import { ByteDial, onDial } from './ByteDial.tsx';
import { ADDING, SIZE } from './experiments/adding.ts';
import { ListingFigure } from './ListingFigure.tsx';
import { type ListingProps, useBench } from './use-bench.ts';

const PAUSE_MS = 350;

export const declaration = declareFigure({
  id: 'adding',
  fields: { ...ADDING.inputs, step: integer(0, 84, 0) },
  world: 'none',
});

/** The way that the hand goes to reach a total. It winds inwards, so that a second lap can be seen. */
function spiralTo(total: number): Vec[] {
  return range(0, total + 1, 5).map((value) => onDial(value, 0.82 - value / 1200));
}

export function Adding({ children, recorded }: ListingProps): JSX.Element {
  const bench = useBench(declaration, ADDING, recorded);
  const { figure, inputs, run, at, end } = bench;
  const playback = usePlayback(figure, 'step', {
    max: run.length,
    pause: PAUSE_MS,
    loop: true,
    autoplay: true,
  });
  const { a } = momentAt(run, at);
  const additions = range(at).filter((step) => momentAt(run, step).a !== momentAt(run, step + 1).a).length;
  const total = inputs.count * SIZE;
  const product = end[ADDING.names.product];
  const verdict =
    product === total ? 'which fits in a byte' : `but a byte stops at 255, so the answer is ${product}`;
  const action = playback.playing ? 'Pause' : 'Play';
  return (
    <ListingFigure
      of={bench}
      caption={children}
      onStep={playback.onChange}
      result={`${inputs.count} × ${SIZE} is ${total}, ${verdict}.`}
      picture={
        <ByteDial
          label="The register A, as a dial"
          shapes={[
            path(spiralTo(total), { tone: 'blue', dashed: true, faint: true }),
            path(spiralTo(additions * SIZE), { tone: 'blue', weight: 'bold' }),
            arrow(ORIGIN, onDial(a), {
              tone: 'orange',
              label: `A = ${a}`,
              labelAt: onDial(a, 1.1),
              side: a < 128 ? 'right' : 'left',
            }),
          ]}
        />
      }
    >
      <div class="with-play">
        <Slider label="Count" {...figure.bind('count')} />
        <Button icon={playback.playing ? 'pause' : 'play'} label={action} onClick={playback.onToggle}>
          {action}
        </Button>
      </div>
    </ListingFigure>
  );
}
