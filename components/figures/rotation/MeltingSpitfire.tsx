import type { JSX } from 'preact';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { viewpoint } from '../../kit/figure/viewpoint.ts';
import { formatCount, formatNumber } from '../../kit/format.ts';
import { vec } from '../../kit/vec.ts';
import { Readout } from '../../kit/views/Readout.tsx';
import { Scene } from '../../kit/views/Scene.tsx';
import { grid } from '../../kit/views/shapes.ts';
import {
  FRAMES_PER_CIRCLE,
  LAST_FRAME,
  modelFrom,
  SWEEP,
  turnedAfresh,
  turnedAgain,
  WINGSPAN,
  worstError,
} from './experiments/melting.ts';

const FIELDS = {
  frame: integer(0, LAST_FRAME, 2 * FRAMES_PER_CIRCLE),
  ...viewpoint({ yaw: -150, tilt: 42 }),
};
const WAYS = [
  {
    title: 'Rotated afresh in each frame, as Aviator does',
    term: 'afresh',
    tone: 'blue',
    cornersAt: turnedAfresh,
  },
  { title: 'Rotated a little further each time', term: 'again', tone: 'red', cornersAt: turnedAgain },
] as const;
const MARKS = [0, 2, 4].map((circles) => ({
  at: circles * FRAMES_PER_CIRCLE,
  label: circles ? formatCount(circles, 'circle') : 'start',
}));

export const declaration = declareFigure({ id: 'melting-spitfire', fields: FIELDS, world: 'none' });

export function MeltingSpitfire({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame } = figure.state;
  const playback = usePlayback(figure, 'frame', { ...FIELDS.frame, pause: 60, loop: true, autoplay: true });
  const planes = WAYS.map((way) => {
    const corners = way.cornersAt(frame);
    return { ...way, corners, error: `${formatNumber(worstError(corners, frame), 1)} inches` };
  });
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Frame ${frame}. ${planes.map(({ title, error }) => `${title}, the worst corner is out by ${error}.`).join(' ')}`}
      wide
    >
      <Columns widths={[1, 1]}>
        {planes.map(({ title, term, tone, corners, error }) => (
          <Panel key={term} title={title}>
            <Scene
              label={title}
              shapes={[grid(vec(0, -70, 0), 60, 4), { ...modelFrom(corners), tone, term }]}
              fit={[SWEEP]}
              radius={0.56 * WINGSPAN}
              verticalRadius={0.45 * WINGSPAN}
              height={340}
              phoneHeight={200}
              axes={false}
              view={figure.state}
              onTurn={figure.set}
            />
            <Readout readings={[{ name: 'Worst corner is out by', value: error, tone, term }]} />
          </Panel>
        ))}
      </Columns>
      <Scrubber {...playback} marks={MARKS} />
    </Figure>
  );
}
