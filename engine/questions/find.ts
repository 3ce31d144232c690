// Jumping to the next, or the previous, call of a routine.

import type { CallName, Position } from '../replay/index.ts';
import { cachedByStretch, POWER_ON, type Timeline } from '../replay/index.ts';
import { callAt, Depth, positionOf, traceFrame, watch } from '../trace/index.ts';

/** For each name, a bit for each of the stretch's frames in which it was called. */
export const framesCalling = cachedByStretch((timeline, game, { first, end }) => {
  const frames = new Map<string, number>();
  for (let frame = first; frame < end; frame++) {
    const names = new Set<string>();
    timeline.prepare(game, frame);
    watch({ depth: Depth.all, enter: (name) => names.add(name) }, () => timeline.run(game, frame));
    for (const name of names) frames.set(name, (frames.get(name) ?? 0) | (1 << (frame - first)));
  }
  return frames;
});

/** The nearest call of a routine or step after a position or, with a `direction` of −1, before it. */
export function findCall(
  timeline: Timeline,
  name: CallName,
  from: Position,
  direction: 1 | -1 = 1,
): Position | undefined {
  for (let frame = from.frame; frame >= POWER_ON && frame < timeline.length; frame += direction) {
    const { first, summary } = framesCalling(timeline, frame);
    if (!((summary.get(name) ?? 0) & (1 << (frame - first)))) continue;
    const trace = traceFrame(timeline, frame);
    const here = frame === from.frame ? (callAt(trace, from) ?? trace.root) : undefined;
    const calls = trace.calls.filter(
      (call) => call.name === name && (!here || (call.order - here.order) * direction > 0),
    );
    const call = calls.at(direction > 0 ? 0 : -1);
    if (call) return positionOf(trace, call);
  }
  return undefined;
}
