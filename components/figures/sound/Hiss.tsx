import type { JSX } from 'preact';
import { Sound } from '../../../engine/game/index.ts';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { commandsOf } from './experiments/bench.ts';
import { registerThrough } from './experiments/noise.ts';
import { Listen } from './Listen.tsx';
import { ShiftRegister } from './ShiftRegister.tsx';
import { NOISE, Waves } from './Waves.tsx';

const SHIFTS = 210;
const FIELDS = { shift: integer(0, SHIFTS - 1, 150) };

export const declaration = declareFigure({ id: 'hiss', fields: FIELDS, world: 'none' });

export function Hiss({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { shift } = figure.state;
  const playback = usePlayback(figure, 'shift', { ...FIELDS.shift, pause: 120 });
  const [crash, engine] = [Sound.crash, Sound.engineVoice].map((note) =>
    registerThrough(note, FIELDS.shift.max),
  );
  const lanes = [
    { ...NOISE, title: 'The crash', values: crash.map((bits) => bits & 1) },
    { tone: 'grey', title: 'The engine, for comparison', values: engine.map((bits) => bits & 1) },
  ] as const;
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`After shift ${shift}, the register holds ${crash[shift].toString(2)}.`}
    >
      <ShiftRegister bits={crash[shift]} isHiss />
      <Waves
        label="The last bit, shift by shift"
        lanes={lanes}
        span={`${SHIFTS} shifts`}
        marker={(shift + 0.5) / SHIFTS}
      />
      <Listen of={figure} to={commandsOf([Sound.crash])} every={1500}>
        <Scrubber label="Shift" {...playback} />
      </Listen>
    </Figure>
  );
}
