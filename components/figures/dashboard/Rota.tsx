import { range } from 'd3-array';
import type { JSX } from 'preact';
import type { World } from '../../../engine/game/index.ts';
import { DASHBOARD, Indicator } from '../../../engine/game/index.ts';
import { memo } from '../../../engine/memo.ts';
import { INSTRUMENTS } from '../../../engine/questions/index.ts';
import { dashboardPicture } from '../../../engine/render/index.ts';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { formatCount } from '../../kit/format.ts';
import { vec } from '../../kit/vec.ts';
import { Chart } from '../../kit/views/Chart.tsx';
import { PictureView } from '../../kit/views/PictureView.tsx';
import { dot, ring, type Style } from '../../kit/views/shapes.ts';
import { flight } from '../../runtime/flights.ts';
import { AEROBATICS, aerobaticsAt } from './experiments/aerobatics.ts';
import { pixelsChanged, redrawnIn } from './experiments/rota.ts';
import { outline } from './outline.ts';

/** By the indicators' numbers. */
const ROWS = [
  ['compass', 'compass'],
  ['airspeed', 'airspeed'],
  ['shortHand', 'short hand'],
  ['longHand', 'long hand'],
  ['verticalSpeed', 'climb'],
  ['turn', 'turn'],
  ['slip', 'slip'],
  ['horizon', 'horizon'],
  ['stick', 'stick'],
  ['rudder', 'rudder'],
] as const;
const FIELDS = { frame: integer(28, 55, 36) };
const { min: FIRST, max: LAST } = FIELDS.frame;
const SLOW_MOTION_MS = 600;

function styleOf(indicator: number): Style {
  return indicator <= Indicator.slip
    ? { tone: 'blue', term: 'slow-rota' }
    : { tone: 'orange', term: 'quick-rota' };
}

const timetableOf = memo((world: World) =>
  Array.from(flight(AEROBATICS, world).play(FIRST, LAST + 1), ({ game }) => redrawnIn(game)),
);

export const declaration = declareFigure({ id: 'rota', fields: FIELDS, world: 'none' });

export function Rota({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame } = figure.state;
  const game = aerobaticsAt(frame);
  const redrawn = redrawnIn(game);
  const playback = usePlayback(figure, 'frame', { ...FIELDS.frame, pause: SLOW_MOTION_MS, loop: true });
  const changed = formatCount(pixelsChanged(aerobaticsAt(frame - 1), game), 'pixel');
  const status = `Redrawn: ${redrawn.map((indicator) => ROWS[indicator][1]).join(', ')}. ${changed} changed.`;
  const turns = timetableOf(game.world).map((indicators, index) =>
    indicators.map((indicator) =>
      dot(vec(FIRST + index, indicator), {
        ...styleOf(indicator),
        onPick: () => playback.onChange(FIRST + index),
      }),
    ),
  );
  return (
    <Figure of={figure} caption={children} summary={`Frame ${frame}. ${status}`}>
      <PictureView
        label="The dashboard, with a frame round each instrument that has just been redrawn"
        picture={dashboardPicture(game)}
        shapes={redrawn.map((indicator) =>
          outline(INSTRUMENTS[ROWS[indicator][0]].box, DASHBOARD.top, {
            ...styleOf(indicator),
            weight: 'bold',
          }),
        )}
      />
      <Chart
        label="Which instruments are redrawn in each frame"
        height={250}
        x={{ label: 'frame', domain: [FIRST, LAST] }}
        y={{
          label: '',
          domain: [ROWS.length - 0.5, 0],
          ticks: range(ROWS.length),
          format: (row) => ROWS[row][1],
        }}
        marker={frame}
        shapes={[redrawn.map((indicator) => ring(vec(frame, indicator), styleOf(indicator))), turns]}
      />
      <Status>{status}</Status>
      <Scrubber {...playback} />
    </Figure>
  );
}
