import type { JSX } from 'preact';
import { Sound } from '../../../engine/game/index.ts';
import type { SoundCommand } from '../../../engine/sound/index.ts';
import { SHIFT_REGISTER_BITS } from '../../../engine/sound/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { Toggle } from '../../kit/controls/Toggle.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { flag, integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatNumber } from '../../kit/format.ts';
import { commandsOf, engineNotes, formatHertz, frequencyOf, waveOf } from './experiments/bench.ts';
import { Listen } from './Listen.tsx';
import { type Lane, NOISE, SILENT_NOTE, Waves } from './Waves.tsx';

const FIELDS = { power: integer(50, 110, 70), audible: flag(false) };
const MILLISECONDS = 40;
/** The level of the engine's own voice, and what two channels at that level come to. */
const [LEVEL, BOTH] = [-8 * Sound.engineVoice.amplitude, 0.2];

/** The same notes, with an envelope that goes straight to the engine's level. */
function turnedUp(commands: readonly SoundCommand[]): SoundCommand[] {
  const attack = { levelChanges: [127, 0, 0, 0], targets: [LEVEL, 0] };
  return commands.map((command) =>
    'envelope' in command ? { ...command, envelope: { ...command.envelope, ...attack } } : command,
  );
}

const hertzAt = (power: number): number => frequencyOf(engineNotes(power)[0]);

export const declaration = declareFigure({ id: 'siren', fields: FIELDS, world: 'none' });

export function Siren({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { power, audible } = figure.state;
  const notes = engineNotes(power);
  const silent = commandsOf(notes);
  const commands = audible ? turnedUp(silent) : silent;
  const hertz = frequencyOf(notes[0]);
  const lanes: Lane[] = [
    {
      ...SILENT_NOTE,
      title: `Channel 1: ${formatHertz(hertz)}, ${audible ? 'turned up' : 'counting in silence'}`,
      values: waveOf(turnedUp(commandsOf([notes[0]])), MILLISECONDS),
      faint: !audible,
    },
    {
      ...NOISE,
      title: `Channel 0: about ${formatNumber(hertz / SHIFT_REGISTER_BITS)} pulses a second`,
      values: waveOf(silent, MILLISECONDS),
    },
    { title: 'What you hear', values: waveOf(commands, MILLISECONDS), range: [0, BOTH], height: 60 },
  ];
  return (
    <Figure of={figure} caption={children} summary={`${lanes[0].title}. ${lanes[1].title}.`}>
      <Waves label="Two channels, and their sum" lanes={lanes} span={`${MILLISECONDS} ms`} />
      <Slider label="Pitch" tone="blue" {...figure.bind('power')} format={(at) => formatHertz(hertzAt(at))} />
      <Listen of={figure} to={commands}>
        <Toggle label="Turn channel 1 up" {...figure.bind('audible')} />
      </Listen>
    </Figure>
  );
}
