// A row of the point tables has no fixed meaning. What its numbers mean depends on who wrote them last.

import { POINT_COUNT, Point } from '../game/index.ts';
import type { CallName } from '../replay/index.ts';
import { cachedByStretch, POWER_ON, type Timeline } from '../replay/index.ts';
import type { Write } from '../trace/index.ts';
import { Depth, stackOf, traceFrame, type Watcher, watch } from '../trace/index.ts';

/** Each space for a reader: a label, and what x, y and z mean in it. */
export const SPACE_WORDS = {
  unused: { label: 'unused', meaning: 'Nothing has written this point.' },
  map: {
    label: 'world space',
    meaning: 'A position on the map: feet east, up and north of its south-west corner.',
  },
  world: {
    label: 'world axes',
    meaning: 'A vector east, up and north, such as the way from the plane to an object.',
  },
  level: {
    label: 'level axes',
    meaning: 'A vector right, up and ahead, as it would be with no pitch or roll.',
  },
  plane: {
    label: 'camera space',
    meaning: 'A vector along the right wing, through the roof and through the nose.',
  },
  screen: { label: 'screen space', meaning: 'x and y are pixels. z is still the distance ahead.' },
  radar: {
    label: 'radar',
    meaning: 'The way to a blip, in units of 256 feet and then in the radar’s pixels.',
  },
  angles: { label: 'angles', meaning: 'A frame’s worth of turning, in angle steps.' },
  forced: { label: 'set by hand', meaning: 'The scenario set this point, not the game.' },
} as const;

export type Space = keyof typeof SPACE_WORDS;

const SPACES = Object.keys(SPACE_WORDS) as Space[];

/** The space that each of these leaves a point in. What they call leaves it in the same one, unless it rotates it. */
const SPACE_LEFT_BY: Readonly<Partial<Record<CallName, Space>>> = {
  aimVelocity: 'plane',
  aimLeftTail: 'plane',
  copyPlanePosition: 'map',
  FireGuns: 'world',
  isObjectInRange: 'world',
  CheckIfAlienIsHit: 'world',
  feelAirflow: 'world',
  addGravity: 'world',
  weighNose: 'level',
  ProcessHorizonLine: 'level',
  ProjectPoint: 'screen',
  DrawHalfHorizon: 'screen',
  UpdateRadarBlip: 'radar',
  ResetRadar: 'radar',
  findAttitudeChange: 'angles',
};

/** The calls on which a point's space depends. */
const DECIDERS: ReadonlySet<CallName> = new Set([
  ...(Object.keys(SPACE_LEFT_BY) as CallName[]),
  'ExplodeAlien',
  'SetPointCoords',
]);

/** `stack` holds the names of the calls that were running, innermost first. */
function spaceLeftBy(stack: readonly CallName[], point: number): Space | undefined {
  // An explosion nudges a point, and leaves it in whatever space it was in.
  if (stack[0] === 'ExplodeAlien') return undefined;
  if (stack[0] === 'SetPointCoords') {
    if (point === Point.scratch) return 'radar';
    if (point === Point.attitudeChange) return 'angles';
    return point === Point.force || stack.includes('FireGuns') ? 'world' : 'plane';
  }
  for (const name of stack) {
    const space = SPACE_LEFT_BY[name];
    if (space) return space;
  }
  return 'plane';
}

function isPointField(name: string): boolean {
  return name === 'xPoint' || name === 'yPoint' || name === 'zPoint';
}

/** The space that a write leaves its point in, or undefined if it does not decide a point's space. */
export function spaceOfWrite({ field, index = 0, call }: Write): Space | undefined {
  if (!isPointField(field)) return undefined;
  return spaceLeftBy(
    stackOf(call).map(({ name }) => name),
    index,
  );
}

/** For each frame, each point's space as its place in SPACES: 0 until something in the stretch has written it. */
const spaceCodes = cachedByStretch((timeline, game, { first, end }) => {
  const codes = new Uint8Array((end - first) * POINT_COUNT);
  const current = new Uint8Array(POINT_COUNT);
  const stack: CallName[] = [];
  const { x, y, z } = game.point;
  const watcher: Watcher = {
    depth: Depth.stateful,
    only: DECIDERS,
    enter: (name) => stack.unshift(name),
    exit: () => stack.shift(),
    wrote(table, point) {
      const space = (table === x || table === y || table === z) && spaceLeftBy(stack, point as number);
      if (space) current[point as number] = SPACES.indexOf(space);
    },
  };
  for (let frame = first; frame < end; frame++) {
    for (const { field, index = 0 } of timeline.prepare(game, frame)) {
      if (isPointField(field)) current[index] = SPACES.indexOf('forced');
    }
    watch(watcher, () => timeline.run(game, frame));
    codes.set(current, (frame - first) * POINT_COUNT);
  }
  return codes;
});

/**
 * The space of each of the 256 points: at the end of a frame, or at the moment within it when `writesSoFar` writes
 * had been made, such as a call's `writesAfter`.
 */
export function spacesAt(timeline: Timeline, frame: number, writesSoFar = Infinity): Space[] {
  const codes = new Uint8Array(POINT_COUNT);
  for (let earlier = frame - 1; earlier >= POWER_ON; ) {
    const { first, summary } = spaceCodes(timeline, earlier);
    for (let point = 0; point < POINT_COUNT; point++)
      codes[point] ||= summary[(earlier - first) * POINT_COUNT + point];
    earlier = first - 1;
  }
  const spaces = Array.from(codes, (code) => SPACES[code]);
  const { changed, writes } = traceFrame(timeline, frame);
  for (const { field, index = 0 } of changed) if (isPointField(field)) spaces[index] = 'forced';
  const settled = new Uint8Array(POINT_COUNT);
  for (let count = Math.min(writesSoFar, writes.length); count > 0; count--) {
    const write = writes[count - 1];
    const point = write.index ?? 0;
    const space = !settled[point] && spaceOfWrite(write);
    if (!space) continue;
    spaces[point] = space;
    settled[point] = 1;
  }
  return spaces;
}
