import type { JSX } from 'preact';
import { low } from '../../../engine/game/index.ts';
import { addressesWritten } from '../../../engine/machine/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { integer } from '../../kit/figure/fields.ts';
import type { Tone } from '../../kit/tone.ts';
import { ORIGIN } from '../../kit/vec.ts';
import { arrow, type Shape } from '../../kit/views/shapes.ts';
import { ByteDial, onDial } from './ByteDial.tsx';
import { BANKED_AT, TIMER } from './experiments/timer.ts';
import { ListingFigure } from './ListingFigure.tsx';
import { type ListingProps, useBench } from './use-bench.ts';

export const declaration = declareFigure({
  id: 'timer',
  fields: { ...TIMER.inputs, step: integer(0, 10, 0) },
  world: 'none',
});

export function Timer({ children, recorded }: ListingProps): JSX.Element {
  const bench = useBench(declaration, TIMER, recorded);
  const { figure, run, at, end } = bench;
  const written = addressesWritten(run, 0, at);
  const hand = (name: string, address: number, tone: Tone): Shape =>
    arrow(ORIGIN, onDial(end[address]), {
      tone,
      label: `${name}: ${end[address]}`,
      labelAt: onDial(end[address], 1.1),
      side: end[address] < 128 ? 'right' : 'left',
      dashed: !written.includes(address),
    });
  const [first, second] = [end[BANKED_AT], end[TIMER.names.again]];
  return (
    <ListingFigure
      of={bench}
      caption={children}
      result={`The timer reads ${first}, and then ${second}: ${low(first - second)} ticks later.`}
      picture={
        <ByteDial
          label="Two readings of the timer, on a dial"
          shapes={[hand('first', BANKED_AT, 'blue'), hand('second', TIMER.names.again, 'orange')]}
        />
      }
    >
      <Slider label="Start later by" {...figure.bind('delay')} format={(delay) => `${delay} µs`} />
    </ListingFigure>
  );
}
