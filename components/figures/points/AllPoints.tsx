import type { JSX } from 'preact';
import { LINE_POINT_COUNT, POINT_COUNT, Point, TRAIL_ENDS, type World } from '../../../engine/game/index.ts';
import { memo } from '../../../engine/memo.ts';
import { pointName, usedPoints } from '../../../engine/world/index.ts';
import { placeOnMap } from '../../inspector/point-places.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { More, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { AtlasLink } from '../../kit/links/atlas.tsx';
import { MapView } from '../../kit/views/MapView.tsx';
import { paths, ring } from '../../kit/views/shapes.ts';
import { SHOT_FLIGHT } from '../../scenarios/points-shot.ts';
import { SHOT_FRAME, shotTrace } from '../shared/bridge-shot.ts';
import { TOWER_TOP } from './experiments/tower.ts';
import './all-points.css';

const FIELDS = { point: integer(0, POINT_COUNT - 1, TOWER_TOP) };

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

/** Where each point of the scenery is. Aliens that have yet to land, and rows that nothing uses, are nowhere. */
const placesIn = memo((world: World) =>
  rolesIn(world).map((role, id) => {
    const isScenery = (role === 'corner' || role === 'anchor') && !/alien|^Anchor/.test(pointName(world, id));
    return isScenery ? placeOnMap(shotTrace(world), id) : undefined;
  }),
);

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
  const [roles, places] = [rolesIn(figure.world), placesIn(figure.world)];
  const place = places[point];
  const dots = (['corner', 'anchor'] as const).map((role) =>
    paths(
      places.flatMap((at, id) => (at && roles[id] === role ? [[at, at]] : [])),
      { tone: ROLES[role].tone, term: role, weight: 'bold' },
    ),
  );
  const band = roles
    .map(
      (role, id) =>
        `var(--${role === 'spare' ? 'faint' : ROLES[role].tone}) 0 ${((id + 1) * 100) / POINT_COUNT}%`,
    )
    .filter((_, id) => roles[id] !== roles[id + 1]);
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
      <MapView
        label="The map, with a dot for each corner and anchor"
        world={figure.world}
        shapes={[dots, place && ring(place, { tone: 'orange', label: `point ${point}` })]}
        radius={34000}
        height={440}
        phoneHeight={350}
      />
      <div
        class="all-points-band"
        style={{ '--stops': band.join(), '--along': (point + 0.5) / POINT_COUNT }}
      />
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
      <More label="All 256 rows, by number">
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: a shortcut for pointers; the slider serves the keyboard */}
        <ol class="all-points" aria-label="The 256 points" onClick={pick}>
          {roles.map((role, id) => (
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
      </More>
    </Figure>
  );
}
