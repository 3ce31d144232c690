// A sentence or two about an entry that is out of the ordinary.

import {
  isBullet,
  isGroup,
  LINE_POINT_COUNT,
  Line,
  ObjectId,
  Point,
  type World,
} from '../../engine/game/index.ts';
import {
  featureOfObject,
  featureOfPoint,
  isAlien,
  isField,
  isRunwayPoint,
  isSpareLine,
  linesOfPoint,
} from '../../engine/world/index.ts';
import type { Entry } from '../kit/links/atlas.tsx';
import { objectOf } from './whereabouts.ts';

const HORIZON =
  'The horizon is not on the map. The engine holds its left half out in front of the pilot, and mirrors that for the right.';
const RUNWAY =
  'The engine builds the whole runway from a length, the offset of point 2, and a width, that of point 4.';

function objectNote(object: number): string | undefined {
  if (object === ObjectId.runway) return RUNWAY;
  if (isGroup(object))
    return 'One shape stands in for several. The engine moves it to a place that is in range.';
  if (isBullet(object))
    return 'A shot has no place on the map until the guns fire. Each end of each trail is then an object of its own.';
  if (object === ObjectId.attacker)
    return 'It takes off from a field, any of those marked, and flies to the town.';
  if (object === ObjectId.dormantAlien)
    return 'One shape stands in for all the dormant aliens, which can land in any of the fields marked.';
  if (isAlien(object))
    return 'It can be in any of the fields marked, and grows as it feeds. This is its smallest size.';
  return undefined;
}

function upperPointNote(world: World, point: number): string {
  const object = point - LINE_POINT_COUNT;
  if (point >= Point.force) return 'The flight model borrows this point to hold a vector. It is never drawn.';
  if (isBullet(object))
    return `It would be the anchor of object ${object}, but a bullet needs none, so it holds a velocity.`;
  if (!featureOfObject(object, world))
    return `It is kept for the anchor of object ${object}, which has no lines.`;
  return `The engine works out here where object ${object} is, as the pilot sees it. The object’s points are built on that.`;
}

function pointNote(world: World, point: number): string | undefined {
  if (point >= LINE_POINT_COUNT) return upperPointNote(world, point);
  if (point === Point.scratch) return 'The radar and the hit test do their sums here. It is never drawn.';
  if (point >= Point.horizonCentre && point <= Point.horizonRight) return HORIZON;
  if (isRunwayPoint(point)) return RUNWAY;
  if (point === 21)
    return 'The engine writes the far end of the runway’s centre line here, whenever it works out the dashes.';
  if (!featureOfPoint(world, point))
    return 'No line in this world uses this point, so its entries mean nothing.';
  return linesOfPoint(world, point).length === 0
    ? 'No line ends here. It is only a parent for other points.'
    : undefined;
}

export function noteOn(world: World, entry: Entry): string | undefined {
  const { kind, id } = entry;
  if (kind === 'line' && id === Line.horizon) return HORIZON;
  if (kind === 'line' && isSpareLine(world, id))
    return 'This line has been given up. It has no length, and is never near enough to be seen.';
  if (kind === 'object' && id === ObjectId.probe)
    return 'The hit test uses this object as working space. It has no lines.';
  if (kind === 'object' && !featureOfObject(id, world))
    return isField(id) ? 'It has no lines, but aliens still land here.' : 'This object has no lines.';
  const object = objectOf(world, entry);
  return (
    (kind === 'point' ? pointNote(world, id) : undefined) ??
    (object === undefined ? undefined : objectNote(object))
  );
}
