import type { JSX } from 'preact';
import { scenerySegments } from '../../../engine/world/index.ts';
import { gameFacing, screenOf, turnInGame } from '../../kit/blank-game.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Columns, Panel } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { formatCount, formatDegrees } from '../../kit/format.ts';
import { lengthOf, minus, ORIGIN, toAngle, turned, vec } from '../../kit/vec.ts';
import { Canopy } from '../../kit/views/Canopy.tsx';
import { Readout } from '../../kit/views/Readout.tsx';
import { Scene } from '../../kit/views/Scene.tsx';
import { area, paths } from '../../kit/views/shapes.ts';
import { spitfire } from '../../kit/views/spitfire.ts';
import { OUR_WORLD } from '../../runtime/world.ts';
import { fateOf } from './experiments/fate.ts';
import { viewEdges } from './experiments/lens.ts';

const FIELDS = { heading: integer(-60, 60, -19) };
/** Just south of the town, and low enough for the street to be in view. */
const EYE = vec(1480, 110, 150);
const REACH = 2400;
const TOWN = scenerySegments(OUR_WORLD.world)
  .map(({ from, to }) => [from, to].map((end) => minus(end, EYE)))
  .filter((ends) => ends.every((end) => lengthOf(end) < REACH));

const GROUPS = [
  { verdict: 'drawn', name: 'Drawn', tone: 'blue', term: 'drawn' },
  { verdict: 'clippedAway', name: 'Kept, unseen', tone: 'gold', term: 'wedge' },
  { verdict: 'outsideWedge', name: 'Culled', tone: 'grey', term: 'dropped' },
] as const;

export const declaration = declareFigure({ id: 'wedge', fields: FIELDS, world: 'ours' });

export function Wedge({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const rotation = vec(0, toAngle(figure.state.heading), 0);
  const game = gameFacing(rotation);
  const lines = TOWN.map((ends) => {
    const [from, to] = ends.map((end) => turnInGame(game, end, game.matrix1));
    return { ends, ...fateOf(from, to) };
  });
  const groups = GROUPS.map(({ verdict, ...style }) => {
    const runs = lines.filter((line) => line.verdict === verdict).map(({ ends }) => ends);
    return { ...style, runs, value: runs.length };
  });
  const wedge = [ORIGIN, vec(-4000, 0, 4000), vec(4000, 0, 4000)].map((corner) => turned(corner, rotation));
  const view = [ORIGIN, ...viewEdges(4000)].map((corner) => turned(corner, rotation));
  return (
    <Figure
      of={figure}
      caption={children}
      summary={groups.map(({ name, value }) => `${name}: ${formatCount(value, 'line')}.`).join(' ')}
      wide
    >
      <Columns widths={[1, 1]}>
        <Panel title="From above and behind">
          <Scene
            label="The town, with the view and the wider frustum spreading out from the plane"
            view={{ yaw: -14, tilt: 58 }}
            axes={false}
            centre={vec(0, 0, 780)}
            radius={800}
            height={350}
            phoneHeight={300}
            shapes={[
              area(wedge, {
                tone: 'gold',
                term: 'wedge',
                weight: 'hair',
                label: 'frustum',
                labelAt: turned(vec(-270, 0, 400), rotation),
              }),
              area(view, {
                tone: 'blue',
                term: 'drawn',
                weight: 'hair',
                label: 'view',
                labelAt: turned(vec(0, 0, 420), rotation),
              }),
              spitfire(ORIGIN, rotation, 200),
              groups.map(({ runs, tone, term }) => paths(runs, { tone, term, dashed: tone === 'grey' })),
            ]}
          />
        </Panel>
        <Panel title="From the cockpit">
          <Canopy
            label="The lines of the town that are drawn"
            screen={screenOf(lines.flatMap(({ strokes }) => strokes))}
          />
          <Readout readings={groups} />
          <Slider label="Heading" {...figure.bind('heading')} format={formatDegrees} />
        </Panel>
      </Columns>
    </Figure>
  );
}
