import type { JSX } from 'preact';
import { Sound } from '../../../engine/game/index.ts';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { flight } from '../../runtime/flights.ts';
import { NOISY_DIVE } from '../../scenarios/sound-dive.ts';
import { formatHertz, frequencyOf } from './experiments/bench.ts';
import { CRASH_FRAME, framesOfDive, waveOfFrame } from './experiments/dive.ts';
import { ListenToFlight } from './Listen.tsx';
import { EFFECTS, type Lane, NOISE, SILENT_NOTE, Waves } from './Waves.tsx';

const FIELDS = { frame: integer(2, CRASH_FRAME, 50) };
const MILLISECONDS = 100;
const HEIGHT = 40;

export const declaration = declareFigure({
  id: 'three-channels',
  fields: FIELDS,
  world: 'current',
  scenarios: [NOISY_DIVE],
});

export function ThreeChannels({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame } = figure.state;
  const frames = framesOfDive(figure.world);
  const { sounds, milliseconds } = frames[frame];
  const playback = usePlayback(figure, 'frame', {
    ...FIELDS.frame,
    pause: milliseconds,
    loop: true,
    autoplay: true,
  });

  const waveOn = (...channels: number[]): Float32Array =>
    waveOfFrame(frames.slice(frame - 1, frame + 1), channels, MILLISECONDS);
  const silentNote = sounds.find(({ id }) => id === Sound.enginePitch.id);
  const effects = waveOn(3);
  const lanes: Lane[] = [
    {
      ...NOISE,
      title: `Channel 0: the ${sounds.includes(Sound.crash) ? 'crash' : 'engine'}`,
      values: waveOn(0, 1),
    },
    {
      ...SILENT_NOTE,
      title: `Channel 1: ${silentNote ? `${formatHertz(frequencyOf(silentNote))}, at no volume` : 'nothing'}`,
      values: waveOn(1),
    },
    {
      ...EFFECTS,
      title: `Channel 3: ${effects.some(Boolean) ? 'the guns' : 'nothing'}`,
      values: effects,
      range: [0, 1],
    },
  ];
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame}. ${lanes.map(({ title }) => title).join('. ')}.`}
      lab={{ flight: NOISY_DIVE, position: { frame } }}
      wide
    >
      <ListenToFlight of={figure} playback={playback} sounds={sounds}>
        <Scrubber {...playback} />
      </ListenToFlight>
      <Columns widths={[4, 5]}>
        <Waves
          label="What each channel puts out"
          lanes={lanes.map((lane) => ({ ...lane, height: HEIGHT }))}
          span={`${MILLISECONDS} ms`}
        />
        <Canopy label="The view from the cockpit" screen={flight(NOISY_DIVE, figure.world).stateAt(frame)} />
      </Columns>
    </Figure>
  );
}
