import type { JSX } from 'preact';
import {
  anchorOf,
  CELL,
  GROUP_SIZE,
  ObjectId,
  setObjectCoords,
  type World,
} from '../../../engine/game/index.ts';
import type { CallName } from '../../../engine/replay/index.ts';
import { Depth, watch } from '../../../engine/trace/index.ts';
import { memberPosition } from '../../../engine/world/index.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { Handle } from '../../kit/controls/Handle.tsx';
import { declareFigure } from '../../kit/figure/declaration.ts';
import { Figure } from '../../kit/figure/Figure.tsx';
import { integer } from '../../kit/figure/fields.ts';
import { Controls, Status } from '../../kit/figure/layout.tsx';
import { type FigureProps, useFigure } from '../../kit/figure/use-figure.ts';
import { flightFrom, type Pose, posed } from '../../kit/survey.ts';
import { clamp, ORIGIN, plus, type Vec, vec } from '../../kit/vec.ts';
import { MapView } from '../../kit/views/MapView.tsx';
import { area, dot, path, ring, segment } from '../../kit/views/shapes.ts';

const FIELDS = { object: integer(6, 7, 6), east: integer(0, 255, 178), north: integer(0, 255, 150) };
const SHAPES = [
  [6, 'Tree (object 6)'],
  [7, 'Tall tree (object 7)'],
] as const;
const FOUND = { tone: 'orange', term: 'found' } as const;
const TRIED = { tone: 'purple', term: 'tried' } as const;

/** The members that the engine tries, in order, when it starts from the first. */
function search(world: World, object: number, pose: Pose): { tried: number[]; isFound: boolean } {
  const game = posed(world, pose);
  const group = object - ObjectId.firstGroup;
  game.objectGroup[group] = GROUP_SIZE * group;
  const tried: number[] = [];
  function enter(name: CallName): void {
    if (name === 'isObjectInRange') tried.push(game.objectGroup[group] % GROUP_SIZE);
  }
  const reason = watch({ depth: Depth.stateful, enter }, () =>
    setObjectCoords(game, object, anchorOf(object)),
  );
  return { tried, isFound: reason !== 'noGroupMemberNear' };
}

function square(centre: Vec, half: number): Vec[] {
  return [vec(-half, 0, -half), vec(half, 0, -half), vec(half, 0, half), vec(-half, 0, half)].map((corner) =>
    plus(centre, corner),
  );
}

export const declaration = declareFigure({ id: 'places', fields: FIELDS, world: 'quoted' });

export function Places({ children }: FigureProps): JSX.Element {
  const figure = useFigure(declaration);
  const { world } = figure;
  const { object, east, north } = figure.state;
  const pose = { at: vec(east * CELL, 400, north * CELL), rotation: ORIGIN };
  const { tried, isFound } = search(world, object, pose);
  const places = Array.from({ length: GROUP_SIZE }, (_, member) => memberPosition(world, object, member));
  const last = tried[tried.length - 1];
  const status = isFound
    ? `At try ${tried.length}, object ${object} stands at place ${last}.`
    : `All ${tried.length} places are out of range, so object ${object} is hidden.`;
  const toCell = (feet: number): number => clamp(Math.round(feet / CELL), 0, 255);
  const marks = places.map((place, member) => {
    if (isFound && member === last) return dot(place, { ...FOUND, label: `place ${member}` });
    return ring(place, { ...(tried.includes(member) ? TRIED : { tone: 'grey' }), label: String(member) });
  });
  const ranges = places.map((place, member) => {
    const corners = square(place, world.maxObjDistance[object] * CELL);
    return isFound && member === last
      ? area(corners, { ...FOUND, weight: 'fine' })
      : area(corners, { tone: 'grey', weight: 'hair', faint: true });
  });
  const route = tried.map((member) => places[member]);
  return (
    <Figure of={figure} caption={children} summary={status} lab={flightFrom(pose)}>
      <MapView
        label="The whole map, with the eight places of one tree"
        world={world}
        radius={36500}
        height={460}
        phoneHeight={350}
        shapes={[
          ranges,
          path(route, { ...TRIED, dashed: true, weight: 'fine' }),
          isFound && segment(pose.at, places[last], FOUND),
          marks,
          // The map's scale is in the bottom margin.
          ring(pose.at, { label: 'you', side: north < 32 ? 'above' : 'below' }),
        ]}
      >
        {(map) => (
          <Handle
            label={`The plane, at map square ${east}, ${north}`}
            tone="ink"
            at={map.project(pose.at)}
            onMove={(to) => figure.set({ east: toCell(map.placeAt(to).x), north: toCell(map.placeAt(to).z) })}
          />
        )}
      </MapView>
      <Status>{status}</Status>
      <Controls>
        <Choice label="Shape" {...figure.bind('object')} options={SHAPES} hideLabel />
      </Controls>
    </Figure>
  );
}
