import type { JSX } from 'preact';
import { dashboardPicture, PANEL_SIZE } from '../../../engine/render/index.ts';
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

const FIELDS = { frame: integer(0, LAST_FRAME, LAST_FRAME), white: flag(true) };
const WHITE_PANEL = new Uint8Array(PANEL_SIZE).fill(0xff);

export const declaration = declareFigure({ id: 'wet-paint', fields: FIELDS, world: 'none' });

export function WetPaint({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { frame, white } = figure.state;
  const game = aerobaticsAt(frame);
  const playback = usePlayback(figure, 'frame', { ...FIELDS.frame, pause: frameTime(game) });
  const summary = `Frame ${frame}. ${white ? 'The hands have left black wherever they have been.' : 'The panel is unharmed.'}`;
  return (
    <Figure of={figure} caption={children} summary={summary}>
      <PictureView label="The dashboard" picture={dashboardPicture(game, white ? WHITE_PANEL : undefined)} />
      <Scrubber {...playback} />
      <Toggle label="Paint the panel white" {...figure.bind('white')} />
    </Figure>
  );
}
