import type { JSX } from 'preact';
import { DASHBOARD } from '../../../engine/game/index.ts';
import { dashboardPicture, WHITE } from '../../../engine/render/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { Toggle } from '../../kit/controls/Toggle.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { flag, integer } from '../../kit/figure/fields.ts';
import { Controls } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatDegrees } from '../../kit/format.ts';
import { PictureView } from '../../kit/views/PictureView.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import { BAR, barOf, rolledBy } from './experiments/upside-down.ts';
import { outline } from './outline.ts';

const FIELDS = { roll: integer(0, 180, 150), next: flag(false) };
const ROUND_THE_BAR = [BAR.x - 2, BAR.x + BAR.width, BAR.row - 3, BAR.row + 3] as const;

export const declaration = declareFigure({ id: 'upside-down', fields: FIELDS, world: 'none' });

export function UpsideDown({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const game = rolledBy(figure.state.roll, figure.state.next);
  const bar = barOf(game);
  const readings = [
    { name: 'Its four pixels', value: bar.join(' '), tone: 'orange', term: 'bar' },
    { name: 'Colour 1 is', value: game.palette[1] === WHITE ? 'white' : 'black' },
    { name: 'A stunt pays', value: bar.some(Boolean) ? 'double' : 'as usual' },
  ] as const;
  return (
    <Figure
      of={figure}
      caption={children}
      summary={readings.map(({ name, value }) => `${name}: ${value}.`).join(' ')}
    >
      <PictureView
        label="The dashboard, with a frame round the bar under the artificial horizon"
        picture={dashboardPicture(game)}
        shapes={[outline(ROUND_THE_BAR, DASHBOARD.top, { tone: 'orange', term: 'bar' })]}
      />
      <Readout readings={readings} />
      <Controls>
        <Slider label="Roll" {...figure.bind('roll')} format={formatDegrees} />
        <Toggle label="One frame later" {...figure.bind('next')} />
      </Controls>
    </Figure>
  );
}
