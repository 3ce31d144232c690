import { extent } from 'd3-array';
import type { JSX } from 'preact';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatNumber, formatPercent } from '../../kit/format.ts';
import { vec } from '../../kit/vec.ts';
import { segment } from '../../kit/views/shapes.ts';
import { commandsOf, engineNotes, FULL_POWER, pulsesIn, toneByTick, waveOf } from './experiments/bench.ts';
import { Listen } from './Listen.tsx';
import { type Lane, NOISE, SILENT_NOTE, Waves } from './Waves.tsx';

const FIELDS = { throttle: integer(0, FULL_POWER, 0) };
const MILLISECONDS = 400;
/** Pitch is drawn by octaves. These leave room for every setting of the throttle. */
const OCTAVES = [Math.log2(180), Math.log2(1320)] as const;

function swingAt(throttle: number): number[] {
  return toneByTick(commandsOf(engineNotes(throttle)), 1, MILLISECONDS);
}

/** "31 to 37", or just "12" if the least and the greatest print the same. */
function formatSpread(values: readonly number[], digits = 0): string {
  return [...new Set(extent(values).map((value = 0) => formatNumber(value, digits)))].join(' to ');
}

export const declaration = declareFigure({ id: 'splutter', fields: FIELDS, world: 'none' });

export function Splutter({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { throttle } = figure.state;
  const commands = commandsOf(engineNotes(throttle));
  const swing = swingAt(throttle);
  const wave = waveOf(commands, MILLISECONDS);
  const pulses = pulsesIn(wave);
  const widths = formatSpread(
    pulses.map(({ width }) => width),
    1,
  );
  const gaps = formatSpread(pulses.map(({ gap }) => gap));
  const ceiling = Math.log2(Math.max(...swingAt(0)));
  const lanes: Lane[] = [
    {
      ...SILENT_NOTE,
      title: `The silent note’s pitch: ${formatSpread(swing)} Hz`,
      values: swing.map(Math.log2),
      range: OCTAVES,
      height: 130,
      shapes: [segment(vec(0, ceiling), vec(1, ceiling), { tone: 'grey', weight: 'fine', dashed: true })],
    },
    {
      ...NOISE,
      title: `Pulses: ${widths} ms wide, ${gaps} ms apart`,
      values: wave,
      height: 44,
    },
  ];
  return (
    <Figure of={figure} caption={children} summary={`${lanes[0].title}. ${lanes[1].title}.`}>
      <Waves label="The wobble, and the pulses that come of it" lanes={lanes} span={`${MILLISECONDS} ms`} />
      <Listen of={figure} to={commands}>
        <Slider
          label="Throttle"
          {...figure.bind('throttle')}
          format={(at) => formatPercent(at, FULL_POWER)}
        />
      </Listen>
    </Figure>
  );
}
