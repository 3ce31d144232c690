import type { JSX } from 'preact';
import { TRAIL_ENDS } from '../../../engine/game/bullets/trails.ts';
import { Point } from '../../../engine/game/ids.ts';
import { LINE_POINT_COUNT, POINT_COUNT, type World } from '../../../engine/game/tables.ts';
import { memo } from '../../../engine/memo.ts';
import { pointName } from '../../../engine/world/features.ts';
import { usedPoints } from '../../../engine/world/geometry.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { AtlasLink } from '../../kit/links/atlas.tsx';
import { SHOT_FLIGHT } from '../../scenarios/points-shot.ts';
import { SHOT_FRAME } from '../shared/bridge-shot.ts';
import './all-points.css';

const FIELDS = { point: integer(0, POINT_COUNT - 1, 228) };

const ROLES = {
  corner: { tone: 'blue', words: 'corners of shapes' },
  spare: { tone: 'grey', words: 'spare or working space' },
  anchor: { tone: 'green', words: 'anchors' },
  velocity: { tone: 'orange', words: 'bullets’ velocities' },
  flight: { tone: 'purple', words: 'the flight model' },
} as const;

const rolesIn = memo((world: World) => {
  const corners = new Set(usedPoints(world));
  return Array.from({ length: POINT_COUNT }, (_, id): keyof typeof ROLES => {
    if (id < LINE_POINT_COUNT) return corners.has(id) ? 'corner' : 'spare';
    if (id >= Point.force) return 'flight';
    return TRAIL_ENDS.some(({ velocity }) => velocity === id) ? 'velocity' : 'anchor';
  });
});

export const declaration = declareFigure({
  id: 'all-points',
  fields: FIELDS,
  world: 'current',
  scenarios: [SHOT_FLIGHT],
});

export function AllPoints({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { point } = figure.state;
  const name = pointName(figure.world, point);
  function pick({ target }: MouseEvent): void {
    const { tagName, textContent } = target as HTMLElement;
    if (tagName === 'LI') figure.set({ point: Number(textContent) });
  }
  return (
    <Figure
      of={figure}
      caption={children}
      summary={`Point ${point}: ${name}.`}
      lab={{ flight: SHOT_FLIGHT, position: { frame: SHOT_FRAME }, selection: { kind: 'point', id: point } }}
    >
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: a shortcut for pointers; the slider serves the keyboard */}
      <ol class="all-points" aria-label="The 256 points" onClick={pick}>
        {rolesIn(figure.world).map((role, id) => (
          <li
            key={id}
            class={`tone-${ROLES[role].tone}`}
            data-term={`${role} point-${id}`}
            aria-current={id === point || undefined}
          >
            {id}
          </li>
        ))}
      </ol>
      <p class="all-points-key">
        {Object.entries(ROLES).map(([role, { tone, words }]) => (
          <span key={role} class={`tone-${tone}`} data-term={role}>
            {words}
          </span>
        ))}
      </p>
      <Slider label="Point" {...figure.bind('point')} />
      <Status phoneLines={1}>
        <AtlasLink kind="point" id={point}>
          Point {point}
        </AtlasLink>
        : {name}
      </Status>
    </Figure>
  );
}
