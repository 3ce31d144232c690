import type { JSX } from 'preact';
import { Sound } from '../../../engine/game/index.ts';
import { SHIFT_REGISTER_BITS } from '../../../engine/sound/index.ts';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { registerThrough } from './experiments/noise.ts';
import { ShiftRegister } from './ShiftRegister.tsx';
import { NOISE, SILENT_NOTE, Waves } from './Waves.tsx';

const BEATS = 3 * SHIFT_REGISTER_BITS;
const FIELDS = { shift: integer(0, BEATS - 1, 11) };

export const declaration = declareFigure({ id: 'ring', fields: FIELDS, world: 'none' });

export function Ring({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { shift } = figure.state;
  const playback = usePlayback(figure, 'shift', { ...FIELDS.shift, pause: 160, loop: true });
  const history = registerThrough(Sound.engineVoice, FIELDS.shift.max);
  const lanes = [
    { ...SILENT_NOTE, title: 'The clock: one shift at each beat', values: history.flatMap(() => [1, 0]) },
    { ...NOISE, title: 'The last bit, which is what you hear', values: history.map((bits) => bits & 1) },
  ];
  return (
    <Figure of={figure} caption={children} summary={`Shift ${shift}. The last bit is ${history[shift] & 1}.`}>
      <ShiftRegister bits={history[shift]} />
      <Waves
        label="The clock, and the pulses that come of it"
        lanes={lanes}
        span={`${BEATS} beats`}
        marker={(shift + 0.5) / BEATS}
      />
      <Scrubber label="Shift" {...playback} />
    </Figure>
  );
}
