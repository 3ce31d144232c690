// The workshop's state: a world, what is picked in it, and the way back.
//
//   work.ts   this state, edits and undo      keeping.ts   the shelf and the address      subject.ts   what is on the bench

import { batch, computed, signal } from '@preact/signals';
import { type MadeWorld, writeChanges } from '../../../engine/files/index.ts';
import type { World } from '../../../engine/game/index.ts';
import { applyEdit, Refusal, Shortage, type WorldEdit } from '../../../engine/world/index.ts';
import type { Kept } from '../../runtime/shelf.ts';
import { OUR_WORLD } from '../../runtime/world.ts';
import { newsOf } from './news.ts';

/** What is picked. Any of it may have ceased to exist. */
export interface Picked {
  /** A feature's key. */
  readonly feature: string;
  /** Which of a group's places. */
  readonly place?: number;
  readonly point?: number;
  readonly line?: number;
}

export interface Work {
  readonly base: World;
  readonly world: MadeWorld;
  readonly picked: Picked;
  /** The world as it was before the last edit. */
  readonly before?: World;
  /** Its entry on the shelf. The same object stays with a world through its edits, undo and redo. */
  readonly own: { kept?: Kept };
}

export interface Message {
  readonly text: string;
  readonly isProblem?: boolean;
  /** An edit that could be made if something were given up. */
  readonly wanted?: WorldEdit;
  /** True if all that is lacking is a disc. */
  readonly needsDisc?: boolean;
}

export const FIRST_PICK: Picked = { feature: 'town' };

export const work = signal<Work>({
  base: OUR_WORLD.world,
  world: OUR_WORLD.world,
  picked: FIRST_PICK,
  own: {},
});
export const past = signal<readonly Work[]>([]);
export const future = signal<readonly Work[]>([]);
export const message = signal<Message | undefined>(undefined);

/** What a drag would make, if it ended now. */
const draft = signal<MadeWorld | undefined>(undefined);
export const shownWorld = computed(() => draft.value ?? work.value.world);
export const previousWorld = computed(() => (draft.value ? work.value.world : work.value.before));

/** Names the control that made the last edit, so that a slide or a run of nudges is undone as one. */
let lastRun: string | undefined;

export function pick(picked: Partial<Picked>): void {
  lastRun = undefined;
  if (picked.feature) message.value = undefined;
  work.value = {
    ...work.peek(),
    picked: picked.feature ? (picked as Picked) : { ...work.peek().picked, ...picked },
  };
}

/** Replaces the work, so that undo brings the old back. */
export function replaceWork(next: Work): void {
  lastRun = undefined;
  batch(() => {
    past.value = [...past.peek(), work.peek()];
    future.value = [];
    message.value = undefined;
    work.value = next;
  });
}

/** The world after some edits, or nothing if one is refused, in which case the reader is told why. */
export function attempt(...edits: WorldEdit[]): MadeWorld | undefined {
  let { world } = work.peek();
  for (const edit of edits) {
    try {
      world = applyEdit(world, edit);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      message.value = {
        text: error.message,
        isProblem: true,
        wanted: error instanceof Shortage ? edit : undefined,
      };
      return undefined;
    }
  }
  return world;
}

export function commit(world: MadeWorld | undefined, run?: string): void {
  const old = work.peek();
  if (!world || world === old.world) return;
  const isSameRun = run !== undefined && run === lastRun;
  const next = {
    ...old,
    world: { ...world, made: writeChanges(old.base, world) },
    before: isSameRun ? old.before : old.world,
  };
  if (isSameRun) work.value = next;
  else replaceWork(next);
  lastRun = run;
  const text = newsOf(old, next.world);
  if (text) message.value = { text };
}

export function edit(change: WorldEdit, run?: string): void {
  commit(attempt(change), run);
}

/** Shows an edit without making it. Each starts from the world as the drag found it, so snaps do not add up. */
export function preview(change: WorldEdit): void {
  draft.value = attempt(change);
}

export function endPreview(): void {
  batch(() => {
    commit(draft.peek());
    draft.value = undefined;
  });
}

function travel(from: typeof past, to: typeof past): void {
  const next = from.peek().at(-1);
  if (!next || draft.peek()) return;
  lastRun = undefined;
  batch(() => {
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), work.peek()];
    message.value = undefined;
    work.value = next;
  });
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);
