import type { World } from '../../engine/game/index.ts';
import { boundsOf, middleOf } from '../../engine/world/index.ts';
import type { Entry } from '../kit/links/atlas.tsx';
import { clamp, minus, plus } from '../kit/vec.ts';
import { placeOfObject, portraitOf } from './portrait.ts';
import { type Camera, WHOLE_MAP } from './use-camera.ts';
import { anchorsOf, objectOf, sightingsOf } from './whereabouts.ts';

const MARGIN = 1.5;
/** Closer than this, and there is nothing round a small feature to say where it is. */
const LEAST_RADIUS = 700;

/** A view of an entry's whole feature, in one of its places. With several places and none named, it is the whole map. */
export function framing(world: World, entry: Entry | undefined, place?: number): Camera {
  const portrait = entry && portraitOf(world, entry);
  const places = entry ? sightingsOf(world, entry).length : 0;
  if (!entry || !portrait || places === 0 || (places > 1 && place === undefined)) return WHOLE_MAP;
  const object = objectOf(world, entry) as number;
  const shift = minus(anchorsOf(world, object)[place ?? 0], placeOfObject(world, object));
  const corners = [...portrait.edges.flatMap(({ ends }) => ends), ...(portrait.spot ? [portrait.spot] : [])];
  const middle = middleOf(boundsOf(corners));
  const reach = Math.max(...corners.map((corner) => minus(corner, middle)).flatMap(({ x, z }) => [x, z]));
  return { centre: plus(middle, shift), radius: clamp(reach * MARGIN, LEAST_RADIUS, WHOLE_MAP.radius) };
}
