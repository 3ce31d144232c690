import { memo } from '../../../../engine/memo.ts';
import type { CallName, Timeline } from '../../../../engine/replay/index.ts';
import { Depth, watch } from '../../../../engine/trace/index.ts';

export const CHORES = [
  { words: 'fly and draw', routine: 'DrawCanopyView', tone: 'grey' },
  { words: 'add fuel', routine: 'FillUpFuelTank', tone: 'green' },
  { words: 'update the radar', routine: 'UpdateRadarBlip', tone: 'blue' },
  { words: 'print the scores', routine: 'DisplayScore', tone: 'purple' },
  { words: 'wipe the scores', routine: 'RemoveScore', tone: 'purple' },
  { words: 'start the engine', routine: 'SetEngine', tone: 'gold' },
  { words: 'fire', routine: 'FireGuns', tone: 'orange' },
  { words: 'move the bullets', routine: 'UpdateBullets', tone: 'orange' },
] as const;

/** For each frame, the routines that did something: changed the state, or printed. Many are called only to return. */
export const routinesAtWork = memo((timeline: Timeline): ReadonlySet<CallName>[] => {
  const game = timeline.stateBefore(0);
  return Array.from({ length: timeline.length }, (_, frame) => {
    const atWork = new Set<CallName>();
    const writesOnEntry: number[] = [];
    let writes = 0;
    const watcher = {
      depth: Depth.stateful,
      enter: () => writesOnEntry.push(writes),
      wrote: () => writes++,
      exit(name: CallName): void {
        if (writesOnEntry.pop() !== writes) atWork.add(name);
      },
    };
    timeline.prepare(game, frame);
    watch(watcher, () => timeline.run(game, frame));
    return atWork;
  });
});
