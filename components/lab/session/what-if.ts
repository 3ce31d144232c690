// A second flight that has the same inputs as the first, but for one change.

import type { WhatIf } from '../../../engine/files/index.ts';
import type { State } from '../../../engine/game/index.ts';
import type { Screen } from '../../../engine/render/index.ts';
import { canopyPicture } from '../../../engine/render/index.ts';
import type { Scenario, Snapshot, Timeline } from '../../../engine/replay/index.ts';
import { type Cell, contentsOf, FIELDS, isIndexed, readCell } from '../../../engine/replay/index.ts';
import type { Work } from '../../runtime/question.ts';
import { emptyLog, logFrame, playThrough } from './log.ts';

export interface Comparison {
  readonly scenario: Scenario;
  readonly keyframes: readonly Snapshot[];
  /** In feet, from the frame of the change on. */
  readonly heights: readonly number[];
  /** The first frames that end with a different state and with a different picture, if any do. */
  readonly firstDifference?: number;
  readonly firstVisible?: number;
}

/** `set` is made once, after any that the flight makes in that frame. `passes` holds from that frame on. */
export function changedFlight(original: Timeline, { frame, set, passes }: WhatIf): Timeline {
  const changed = original.branch(frame);
  let start = 0;
  for (const step of original.scenario.steps) {
    const end = start + step.frames;
    const rest = { ...step, ...(passes && { passes }) };
    if (start <= frame && frame < end) {
      if (start === frame && step.set) changed.append({ frames: 0, set: step.set });
      changed.append({ ...rest, frames: end - frame, set });
    } else if (start >= frame) changed.append(rest);
    start = end;
  }
  return changed;
}

/** The cells in which two states differ, apart from the picture's own bytes. */
export function differences(a: State, b: State): Cell[] {
  return FIELDS.filter(({ shape }) => shape !== 'canopy').flatMap((field): Cell[] => {
    if (!isIndexed(field)) {
      const cell = { field: field.name };
      return JSON.stringify(readCell(a, cell)) === JSON.stringify(readCell(b, cell)) ? [] : [cell];
    }
    const [first, second] = [a, b].map((state) => contentsOf(state, field) as ArrayLike<number>);
    const cells: Cell[] = [];
    for (let index = 0; index < field.length; index++)
      if (first[index] !== second[index]) cells.push({ field: field.name, index });
    return cells;
  });
}

function looksDifferent(a: Screen, b: Screen): boolean {
  const [first, second] = [a, b].map(canopyPicture);
  return first.some((colour, index) => colour !== second[index]);
}

function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

export function* compareFlights(original: Timeline, whatIf: WhatIf): Work<Comparison> {
  const timeline = changedFlight(original, whatIf);
  const log = emptyLog();
  const before = original.play(whatIf.frame);
  let firstDifference: number | undefined;
  let firstVisible: number | undefined;
  yield* playThrough(
    timeline,
    (played) => {
      logFrame(log, played);
      if (firstVisible !== undefined) return;
      const [was, now] = [before.next().value.game, played.game];
      const isScreenSame = sameBytes(was.canopy, now.canopy) && sameBytes(was.palette, now.palette);
      if (firstDifference === undefined && (!isScreenSame || differences(was, now).length > 0))
        firstDifference = played.frame;
      if (!isScreenSame && looksDifferent(was, now)) firstVisible = played.frame;
    },
    whatIf.frame,
  );
  const { scenario, keyframes } = timeline;
  return { scenario, keyframes, heights: log.heights, firstDifference, firstVisible };
}
