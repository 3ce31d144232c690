import type { JSX } from 'preact';
import { readObject, readPoint } from '../../../engine/game/index.ts';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { viewpoint } from '../../kit/figure/viewpoint.ts';
import { formatVector } from '../../kit/format.ts';
import { between, minus, ORIGIN, plus, times, vec } from '../../kit/vec.ts';
import { CellTable } from '../../kit/views/CellTable.tsx';
import { Scene } from '../../kit/views/Scene.tsx';
import { arrow, dot, grid, note } from '../../kit/views/shapes.ts';
import { spitfire } from '../../kit/views/spitfire.ts';
import { aimedScenario, FIRING_FRAME, FIRING_PLACE, firingIn, StepIndex } from './experiments/aimed-shot.ts';
import { ENDS, TRAILS, trailShapes, VELOCITY } from './trails.ts';

const FIELDS = viewpoint({ yaw: -28, tilt: 24 });
const SCENARIO = aimedScenario({ pitch: 0, heading: 0, roll: 0 });
const ARROW_SCALE = 1 / 4;
const SIDES = ['above', 'above', 'below', 'below'] as const;

export const declaration = declareFigure({ id: 'four-objects', fields: FIELDS, world: 'none' });

export function FourObjects({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const game = firingIn(SCENARIO, figure.world)[StepIndex.last].after;
  const places = ENDS.map(({ object }) => minus(readObject(game, object), FIRING_PLACE));
  const tips = ENDS.map(({ velocity }, index) =>
    plus(places[index], times(readPoint(game, velocity), ARROW_SCALE)),
  );
  const shapes = [
    grid(vec(0, -30, -80), 50, 4),
    trailShapes(places),
    spitfire(ORIGIN, ORIGIN),
    ENDS.map(({ term }, index) =>
      arrow(places[index], tips[index], { tone: VELOCITY.tone, term: `${VELOCITY.term} ${term}` }),
    ),
    ENDS.map(({ object, tone, term }, index) =>
      dot(places[index], { tone, term, label: `object ${object}`, side: SIDES[index] }),
    ),
    TRAILS.map(({ line, tone, term }, index) =>
      note(between(places[2 * index], places[2 * index + 1]), `line ${line}`, {
        tone,
        term,
        side: SIDES[2 * index],
      }),
    ),
    note(tips[3], 'velocity', { ...VELOCITY, side: 'right' }),
  ];
  return (
    <Figure
      of={figure}
      caption={children}
      summary={ENDS.map(
        ({ name }, index) => `The ${name} starts at ${formatVector(places[index])} from the pilot.`,
      ).join(' ')}
      lab={{ flight: SCENARIO, position: { frame: FIRING_FRAME, part: 1, routine: 'FireGuns' } }}
    >
      <Scene
        label="The plane, with the four ends of its two bullet trails"
        shapes={shapes}
        centre={vec(0, -4, -80)}
        radius={125}
        verticalRadius={85}
        fit={shapes.slice(1)}
        height={340}
        phoneHeight={280}
        axes={false}
        view={figure.state}
        onTurn={figure.set}
      />
      <div style={{ '--name-width': '26%' }}>
        <CellTable
          label="Where each end is kept"
          columns={['End', 'Object', 'Point', 'Velocity', 'Line']}
          rows={ENDS.map(({ name, tone, term, object, point, velocity }, index) => ({
            name,
            tone,
            term,
            cells: [object, point, velocity, TRAILS[index >> 1].line],
          }))}
        />
      </div>
    </Figure>
  );
}
