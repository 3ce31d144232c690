import type { JSX } from 'preact';
import { type Note, Sound } from '../../../engine/game/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { vec } from '../../kit/vec.ts';
import { path, type Shape } from '../../kit/views/shapes.ts';
import { commandsOf, formatHertz, toneByTick, waveOf } from './experiments/bench.ts';
import { Listen } from './Listen.tsx';
import { EFFECTS, type Lane, stepsOf, Waves } from './Waves.tsx';

const FIELDS = { pitch: integer(Sound.gunshot.pitch, Sound.explosion.pitch, 120) };
/** How long the chirp can be heard. */
const MILLISECONDS = 150;
/** Pitch is drawn by octaves, with room to spare for labels. */
const OCTAVES = [Math.log2(110), Math.log2(3400)] as const;

function fallOf(note: Note): number[] {
  return toneByTick(commandsOf([note]), note.channel, MILLISECONDS);
}

function ghostOf(note: Note, label: string): Shape {
  const octaves = fallOf(note).map(Math.log2);
  const labelAt = vec(0.7, Math.min(...octaves));
  return path(stepsOf(octaves), { tone: 'grey', weight: 'fine', label, labelAt, side: 'above' });
}

export const declaration = declareFigure({ id: 'chirp', fields: FIELDS, world: 'none' });

export function Chirp({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const note = { ...Sound.gunshot, pitch: figure.state.pitch };
  const commands = commandsOf([note]);
  const fall = fallOf(note);
  const lanes: Lane[] = [
    {
      ...EFFECTS,
      title: `The pitch: from ${formatHertz(fall[0])} down to ${formatHertz(Math.min(...fall))}`,
      values: fall.map(Math.log2),
      range: OCTAVES,
      height: 170,
      shapes: [ghostOf(Sound.explosion, 'explosion'), ghostOf(Sound.gunshot, 'gunshot')],
    },
    { ...EFFECTS, title: 'What you hear', values: waveOf(commands, MILLISECONDS), height: 56 },
  ];
  return (
    <Figure of={figure} caption={children} summary={`${lanes[0].title}.`}>
      <Waves label="A falling chirp" lanes={lanes} span={`${MILLISECONDS} ms`} />
      <Listen of={figure} to={commands} every={800}>
        <Slider label="Pitch" tone="green" {...figure.bind('pitch')} />
      </Listen>
    </Figure>
  );
}
