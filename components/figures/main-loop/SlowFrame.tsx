import type { JSX } from 'preact';
import type { CallName } from '../../../engine/replay/index.ts';
import { positionOf } from '../../../engine/trace/index.ts';
import { bothPlanes } from '../../inspector/both-planes.ts';
import { momentAt } from '../../inspector/moment.ts';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { SHOT_FLIGHT } from '../../scenarios/points-shot.ts';
import { shotFlight, shotTrace } from '../shared/bridge-shot.ts';
import { beatsOf } from './experiments/beats.ts';

const FRAME = 40;
const FIELDS = { beat: integer(0, 999, 34) };

export const declaration = declareFigure({
  id: 'slow-frame',
  fields: FIELDS,
  world: 'ours',
  scenarios: [SHOT_FLIGHT],
});

export function SlowFrame({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const trace = shotTrace(figure.world, FRAME);
  const beats = beatsOf(trace);
  const playback = usePlayback(figure, 'beat', {
    max: beats.length - 1,
    pause: 260,
    loop: true,
    autoplay: true,
  });
  const { call, words } = beats[playback.value];
  const position = positionOf(trace, call);
  const markAt = (name: CallName): number => beats.findIndex((beat) => beat.call.name === name);
  return (
    <Figure of={figure} caption={children} summary={words} lab={{ flight: SHOT_FLIGHT, position }}>
      <Canopy
        label="One picture being drawn, and the one before being erased"
        screen={bothPlanes(momentAt(shotFlight(figure.world), position))}
      />
      <Status phoneLines={1}>{words}</Status>
      <Scrubber
        {...playback}
        label="Step"
        marks={[
          { at: markAt('drawListedLine'), label: 'draw' },
          { at: markAt('DrawCanopyLine'), label: 'erase' },
        ]}
      />
    </Figure>
  );
}
