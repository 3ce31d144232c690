import type { JSX } from 'preact';
import { Scrubber } from '../../kit/controls/Scrubber.tsx';
import { Toggle } from '../../kit/controls/Toggle.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { flag, integer } from '../../kit/figure/fields.ts';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { usePlayback } from '../../kit/figure/use-playback.ts';
import { frameTime } from '../../kit/readings.ts';
import { PictureView } from '../../kit/views/PictureView.tsx';
import { aerobaticsAt, LAST_FRAME } from './experiments/aerobatics.ts';
import { overBluePaint, withHandsSwept } from './experiments/paint.ts';

const FIELDS = { frame: integer(0, LAST_FRAME, LAST_FRAME), swept: flag(false) };

export const declaration = declareFigure({ id: 'wet-paint', fields: FIELDS, world: 'none' });

export function WetPaint({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame, swept } = figure.state;
  const game = aerobaticsAt(frame);
  const playback = usePlayback(figure, 'frame', { ...FIELDS.frame, pause: frameTime(game) });
  const summary = `Frame ${frame}. ${swept ? 'Each dial is worn black as far as its hands can reach.' : 'The hands have left black wherever they have been.'}`;
  return (
    <Figure of={figure} caption={children} summary={summary}>
      <PictureView
        label="The dashboard, painted blue and worn black"
        picture={overBluePaint(swept ? withHandsSwept(game) : game)}
      />
      <Scrubber {...playback} />
      <Toggle label="Sweep every hand right round" {...figure.bind('swept')} />
    </Figure>
  );
}
