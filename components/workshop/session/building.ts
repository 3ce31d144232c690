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
  type ShapeName,
  sparesOf,
  type WorldEdit,
} from '../../../engine/world/index.ts';
import { lengthOf, minus, plus, vec } from '../../kit/vec.ts';
import { choicesIn } from './subject.ts';
import { attempt, commit, message, pick, work } from './work.ts';

/** Just west of the runway, where it is in view from the start of a game. Each takes the next plot to the north. */
export function building(world: Design, shape: ShapeName): WorldEdit {
  const plot = sparesOf(world).objects[0] ?? 0;
  const runway = objectPosition(world, ObjectId.runway);
  return { type: 'build', shape, at: plus(runway, vec(-2 * CELL, 0, (12 + 2 * ((plot + 5) % 15)) * CELL)) };
}

/** A line to a new point, a little above this one and to its east. */
export function branching(world: World, feature: string, from: number): WorldEdit {
  const step = 2 << pointOffset(world, from).scale;
  return { type: 'addLine', feature, from, to: plus(offsetFromAnchor(world, from), vec(step, step, 0)) };
}

/** What could be given up, with what will be missed least first: the fields, from the furthest to the nearest. */
export const expendables = memo((world: Design): Feature[] => {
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

/** The first few expendables that together make enough room. */
export function suggestedFor(world: Design, wanted: WorldEdit): string[] {
  const { lines, points } = needsOf(wanted);
  const keys: string[] = [];
  let rest = world;
  for (const { key } of expendables(world)
    .slice(0, -1)
    .filter(({ kind }) => kind === 'field')) {
    if (sparesOf(rest).lines.length >= lines && sparesOf(rest).points.length >= points) break;
    keys.push(key);
    rest = applyEdit(rest, givingUp(key));
  }
  return keys;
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
    document.querySelector('.shop-bench')?.scrollIntoView({ block: 'nearest' });
  } else if (line !== undefined) pick({ point: lineEnds(world, line)[1] });
}
