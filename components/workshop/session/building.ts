// Edits that add to the world, and so may need something to be given up first.

import { CELL, ObjectId, type World } from '../../../engine/game/index.ts';
import { memo } from '../../../engine/memo.ts';
import type { Design } from '../../../engine/world/index.ts';
import {
  applyEdit,
  type Feature,
  featureOfLine,
  isSceneryObject,
  lineEnds,
  objectPosition,
  offsetFromAnchor,
  pointOffset,
  READY_SHAPES,
  Refusal,
  type ShapeName,
  sparesOf,
  type WorldEdit,
} from '../../../engine/world/index.ts';
import { formatCount } from '../../kit/format.ts';
import { lengthOf, minus, plus, vec } from '../../kit/vec.ts';
import { showBench } from './show-bench.ts';
import { choicesIn } from './subject.ts';
import { attempt, commit, message, pick, work } from './work.ts';

/** Just west of the runway, where it is in view from the start of a game. Each takes the next plot to the north. */
export function building(world: Design, shape: ShapeName): WorldEdit {
  // Objects 10, 11 and 35 to 39 have plots 0 to 6, and the water's objects come after them.
  const plot = ((sparesOf(world).objects[0] ?? 0) + 13) % 23;
  const runway = objectPosition(world, ObjectId.runway);
  return { type: 'build', shape, at: plus(runway, vec(-2 * CELL, 0, (12 + 2 * plot) * CELL)) };
}

/** A line to a new point, a little above this one and to its east. */
export function branching(world: World, feature: string, from: number): WorldEdit {
  const step = 2 << pointOffset(world, from).scale;
  return { type: 'addLine', feature, from, to: plus(offsetFromAnchor(world, from), vec(step, step, 0)) };
}

/** What could be given up, with what will be missed least first: the fields, from the furthest to the nearest. */
const expendables = memo((world: Design): Feature[] => {
  const runway = objectPosition(world, ObjectId.runway);
  const worth = ({ key, kind, objects }: Feature): number => {
    if (world.names?.some((own) => own.key === key)) return 2;
    return kind === 'field' ? -lengthOf(minus(objectPosition(world, objects[0]), runway)) : 1;
  };
  return choicesIn(world)
    .filter(({ objects }) => objects.every(isSceneryObject))
    .sort((a, b) => worth(a) - worth(b));
});

export function needsOf(wanted: WorldEdit): { lines: number; points: number } {
  if (wanted.type !== 'build')
    return { lines: 1, points: Number(wanted.type === 'addLine' && typeof wanted.to !== 'number') };
  const { lines, points } = READY_SHAPES[wanted.shape];
  return { lines: lines.length, points: points.length };
}

const givingUp = (feature: string): WorldEdit => ({ type: 'giveUp', feature });

/** Whether giving up some features makes enough room, and the words for how it stands. */
export function roomFor(
  world: Design,
  wanted: WorldEdit,
  sacrifices: readonly string[],
): { isEnough: boolean; words: string } {
  try {
    // Features share points, so only trying it tells how many come free.
    const spares = sparesOf(sacrifices.map(givingUp).reduce(applyEdit, world));
    for (const noun of ['line', 'point'] as const) {
      const short = needsOf(wanted)[`${noun}s`] - spares[`${noun}s`].length;
      if (short > 0) return { isEnough: false, words: `Give up ${formatCount(short, `more ${noun}`)}.` };
    }
    const [lines, points] = [spares.lines.length, spares.points.length];
    return {
      isEnough: true,
      words: `That makes ${formatCount(lines, 'spare line')} and ${formatCount(points, 'point')}.`,
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { isEnough: false, words: error.message };
  }
}

/** What could be given up for an edit. */
export function offeredFor(world: Design, wanted: WorldEdit): Feature[] {
  return expendables(world).filter(({ key }) => wanted.type !== 'addLine' || key !== wanted.feature);
}

/** The first few fields that together make enough room, and never one that the reader has changed. */
export function suggestedFor(world: Design, wanted: WorldEdit): string[] {
  const keys: string[] = [];
  for (const { key, kind } of offeredFor(world, wanted)) {
    const isOwn = world.names?.some((own) => own.key === key);
    if (kind !== 'field' || isOwn || roomFor(world, wanted, keys).isEnough) break;
    keys.push(key);
  }
  return keys;
}

/** Gives up a whole feature, and says what that has freed. */
export function giveUp({ key, name }: Feature): void {
  const world = attempt(givingUp(key));
  if (!world) return;
  commit(world);
  const { lines, points } = sparesOf(world);
  const spare = `${formatCount(lines.length, 'line')} and ${formatCount(points.length, 'point')} are spare`;
  message.value = {
    text: `“${name}” has gone, and ${spare}. ${message.peek()?.text ?? 'Undo brings it back.'}`,
  };
}

/** Gives some features up and adds something, as one step, and picks what was added. */
export function add(wanted: WorldEdit, sacrifices: readonly string[] = []): void {
  const old = work.peek().world;
  const world = attempt(...sacrifices.map(givingUp), wanted);
  if (!world) return;
  commit(world);
  const line = world.names?.flatMap(({ key, lines }) =>
    lines.filter((id) => featureOfLine(id, old)?.key !== key),
  )[0];
  const feature = world.names?.find(({ lines }) => lines.includes(line ?? -1)) ?? world.names?.at(-1);
  if (wanted.type === 'build' && feature) {
    pick({ feature: feature.key });
    message.value = {
      text: `Your ${wanted.shape} stands beside the runway. Drag its points to reshape it, or fly it as it is.`,
    };
    showBench({ focus: true });
  } else if (line !== undefined) pick({ point: lineEnds(world, line)[1] });
}
