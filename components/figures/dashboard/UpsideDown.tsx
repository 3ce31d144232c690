import type { JSX } from 'preact';
import type { Game } from '../../../engine/game/index.ts';
import { INSTRUMENTS } from '../../../engine/questions/index.ts';
import { dashboardPicture, WHITE } from '../../../engine/render/index.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Panel, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatDegrees } from '../../kit/format.ts';
import { vec } from '../../kit/vec.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import { path } from '../../kit/views/shapes.ts';
import { CloseUp } from './CloseUp.tsx';
import { BAR, barOf, rolledBy } from './experiments/upside-down.ts';
import './dashboard.css';

const FIELDS = { roll: integer(0, 360, 160) };
const [LEFT, RIGHT, TOP, BOTTOM] = [BAR.x - 1, BAR.x + BAR.width, BAR.row - 1.5, BAR.row + 1.5];
const ROUND_THE_BAR = path(
  [vec(LEFT, TOP), vec(RIGHT, TOP), vec(RIGHT, BOTTOM), vec(LEFT, BOTTOM), vec(LEFT, TOP)],
  { tone: 'orange', term: 'bar' },
);

export const declaration = declareFigure({ id: 'upside-down', fields: FIELDS, world: 'current' });

function Horizon({ title, game }: { title: string; game: Game }): JSX.Element {
  return (
    <Panel title={title}>
      <CloseUp
        label={`${title}: the artificial horizon, magnified`}
        picture={dashboardPicture(game)}
        box={INSTRUMENTS.horizon.box}
        shapes={[ROUND_THE_BAR]}
      />
      <Readout
        readings={[
          { name: 'Its pixels', value: barOf(game).join(' '), tone: 'orange', term: 'bar' },
          { name: 'Colour 1 is', value: game.palette[1] === WHITE ? 'white' : 'black' },
        ]}
      />
    </Panel>
  );
}

export function UpsideDown({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const [first, second] = rolledBy(figure.state.roll, figure.world);
  const status = barOf(first).some(Boolean)
    ? 'The bar is there, so a stunt pays double.'
    : 'There is no bar, so a stunt pays as usual.';
  return (
    <Figure of={figure} caption={children} summary={status} wide>
      <Columns>
        <Panel title="The view">
          <Canopy label="The view from the cockpit" screen={first} />
          <Status phoneLines={1}>{status}</Status>
        </Panel>
        <div class="two-frames">
          <Horizon title="One frame" game={first} />
          <Horizon title="The next" game={second} />
        </div>
      </Columns>
      <Slider label="Roll" {...figure.bind('roll')} format={formatDegrees} />
    </Figure>
  );
}
