import { writeLabLink } from '../../../engine/files/index.ts';
import { CELL, ObjectId, type World } from '../../../engine/game/index.ts';
import { midAir } from '../../../engine/replay/index.ts';
import { featureOfObject, rangingLine, worldChecksum } from '../../../engine/world/index.ts';
import { clamp, vec } from '../../kit/vec.ts';
import { sitePath } from '../../runtime/site-path.ts';
import { type Subject, subjectIn } from './subject.ts';
import type { Work } from './work.ts';

/** What a pilot can look at in a subject's place: itself, or the runway if it appears only in play. */
export function sightOf(world: World, subject: Subject): Subject {
  return subject.isOnMap ? subject : subjectIn(world, featureOfObject(ObjectId.runway, world)?.key ?? '', 0);
}

/** How far off the whole of a subject fills the canopy nicely. */
export function viewingDistance({ reach }: Subject): number {
  return clamp(Math.round(reach * 9), 200, 16_000);
}

/** The distances from which a subject's object, and then each of its lines, can be seen. */
function rangesOf(world: World, { object, feature }: Subject): number[] {
  const lines = feature.lines.flatMap((line) => rangingLine(line) ?? []);
  return [world.maxObjDistance[object], ...lines.map((line) => world.maxLineDistance[line])];
}

/** The lab, flying slowly towards what is on the bench or, if that is as it always was, towards the last thing changed. */
export function flightPath({ world, base }: Pick<Work, 'world' | 'base'>, onBench: Subject): string {
  const keys = world.names?.map(({ key }) => key) ?? [];
  const hasNewRange = onBench.isOnMap && String(rangesOf(world, onBench)) !== String(rangesOf(base, onBench));
  const subject = sightOf(
    world,
    keys.length === 0 || hasNewRange || keys.includes(onBench.feature.key)
      ? onBench
      : subjectIn(world, keys[keys.length - 1], 0),
  );
  const { middle, points, reach } = subject;
  const [objectRange, ...lineRanges] = rangesOf(world, subject);
  // The runway's outline has no range of its own.
  const inRange = CELL * Math.min(objectRange, Math.max(0, ...lineRanges) || objectRange);
  const runUp = clamp(Math.min(viewingDistance(subject) + 900, (inRange - reach) * 0.7), 500, 16_000);
  // Only the compass headings are held, and the run must begin on the map.
  const [heading, z] = middle.z >= runUp ? [0, middle.z - runUp] : [32768, middle.z + runUp];
  const top = Math.max(...[...points.values()].map(({ y }) => y));
  const at = vec(
    Math.round(middle.x),
    Math.min(Math.round(top + Math.max(40, runUp / 40)), 20_000),
    Math.round(z),
  );
  const flight = {
    seed: 1,
    steps: [{ frames: 5, passes: 60, set: midAir({ ...at, heading, trim: 'slow' }) }, { frames: 2 }],
  };
  return sitePath('/lab/') + writeLabLink({ flight, world: worldChecksum(world), made: world.made });
}
