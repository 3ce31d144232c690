// Counts what the engine does to place lines, and prices it at each routine's typical time on a 6502.

import type { Game } from '../../../../engine/game/index.ts';
import { forgetObjects, processLine } from '../../../../engine/game/index.ts';
import type { CallName, Timeline } from '../../../../engine/replay/index.ts';
import { Depth, ROUTINE_MEASUREMENTS, watch } from '../../../../engine/trace/index.ts';
import { allLines } from '../../../../engine/world/index.ts';
import { blankCopy } from '../../../kit/survey.ts';

export interface Work {
  /** The objects whose anchors were turned, and the corners that were placed, with any repeats. */
  readonly anchors: readonly number[];
  readonly corners: readonly number[];
}

export function cyclesOf({ anchors, corners }: Work): number {
  const { SetObjectCoords, SetObjPointCoords } = ROUTINE_MEASUREMENTS;
  return anchors.length * SetObjectCoords.cycles + corners.length * SetObjPointCoords.cycles;
}

const PRICED: ReadonlySet<CallName> = new Set(['SetObjPointCoords', 'SetObjectCoords']);

/** The work that `run` does for each of some items. */
function workOfEach<T>(items: readonly T[], run: (item: T) => unknown): Work[] {
  let work: { anchors: number[]; corners: number[] };
  function exit(name: CallName, [, id]: unknown[], reason: unknown): void {
    if (name === 'SetObjPointCoords') work.corners.push(id as number);
    else if (!reason || reason === 'anchorOverflow') work.anchors.push(id as number);
  }
  return watch({ depth: Depth.stateful, only: PRICED, exit }, () =>
    items.map((item) => {
      work = { anchors: [], corners: [] };
      run(item);
      return work;
    }),
  );
}

/** The work for each of some lines in turn. Without `flags`, all is forgotten between one line and the next. */
export function workByLine(from: Game, lines: readonly number[], flags: boolean): Work[] {
  const game = blankCopy(from);
  return workOfEach(lines, (line) => {
    game.relatedPoints.length = 0;
    if (!flags) {
      forgetObjects(game);
      game.pointStatus.fill(0);
    }
    processLine(game, line, true);
  });
}

export function totalOf(works: readonly Work[]): Work {
  return {
    anchors: works.flatMap(({ anchors }) => anchors),
    corners: works.flatMap(({ corners }) => corners),
  };
}

/** One frame's work as the game really did it, and as two simpler programs would have. */
export function threeWays(timeline: Timeline, frame: number): Record<'noFlags' | 'flags' | 'lists', Work> {
  const game = timeline.stateBefore(frame);
  timeline.prepare(game, frame);
  const [lists] = workOfEach([frame], () => timeline.run(game, frame));
  const everyLine = (flags: boolean): Work => totalOf(workByLine(game, allLines(game.world), flags));
  return { noFlags: everyLine(false), flags: everyLine(true), lists };
}
