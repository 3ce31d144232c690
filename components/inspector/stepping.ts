// Moving through a flight at three grains: a frame, a part of the main loop, or a call at a time.

import { memo } from '../../engine/memo.ts';
import type { Position } from '../../engine/replay/index.ts';
import type { Call } from '../../engine/trace/index.ts';
import { positionOf, type Trace, traceFrame } from '../../engine/trace/index.ts';
import { PART_TITLES } from './call-words.ts';
import type { Moment } from './moment.ts';

export type Grain = 'frame' | 'part' | 'call';

export function grainOf({ parent }: Call): Grain {
  if (!parent) return 'frame';
  return parent.parent ? 'call' : 'part';
}

/** The calls that change the game, in the order in which they finish, so that time runs forwards along them. */
function finishingOrder(call: Call): Call[] {
  const inner = call.children.filter(({ stateful, kind }) => stateful && kind !== 'test');
  return inner.flatMap((child) => [...finishingOrder(child), child]);
}

const callStops = memo((trace: Trace) => trace.root.children.flatMap(finishingOrder));

/** Where the thumb can rest within a frame. */
export function stopsOf(trace: Trace, grain: Grain): readonly Call[] {
  if (grain !== 'call') return grain === 'part' ? trace.root.children : [trace.root];
  return callStops(trace);
}

/** A call that is no stop itself, such as a multiplication, counts as the nearest caller that is one. */
export function placeAmong(stops: readonly Call[], call: Call | undefined): number {
  if (!call) return stops.length - 1;
  const place = stops.indexOf(call);
  return place >= 0 ? place : placeAmong(stops, call.parent);
}

/** The same moment, as nearly as another grain can name it. */
export function atGrain({ trace, call }: Moment, grain: Grain): Position {
  const stops = stopsOf(trace, grain);
  const finished = stops.findLast(({ writesAfter }) => writesAfter <= call.writesAfter) ?? stops[0];
  return positionOf(trace, grain === 'call' ? finished : stops[placeAmong(stops, call)]);
}

/** The first stop of the next frame, or the last of the one before. */
function acrossFrames({ timeline, trace }: Moment, grain: Grain, direction: 1 | -1): Position | undefined {
  const frame = trace.frame + direction;
  if (frame < 0 || frame >= timeline.length) return undefined;
  if (grain === 'frame') return { frame };
  // The inside of an edited flight's frame is fetched only once the reader is there.
  if ('edits' in timeline) return { frame, part: direction > 0 ? 1 : PART_TITLES.length };
  const other = traceFrame(timeline, frame);
  return positionOf(other, stopsOf(other, grain).at(direction > 0 ? 0 : -1) ?? other.root);
}

/** One stop further along the track, as when playing. */
export function nextStop(moment: Moment): Position | undefined {
  const grain = grainOf(moment.call);
  const stops = stopsOf(moment.trace, grain);
  const next = stops[placeAmong(stops, moment.call) + 1];
  return next ? positionOf(moment.trace, next) : acrossFrames(moment, grain, 1);
}

function sibling(call: Call, direction: 1 | -1): Call | undefined {
  return call.parent?.children[call.parent.children.indexOf(call) + direction];
}

/** The caller's next call or, if it makes no more, the end of the caller. */
export function stepOver(moment: Moment): Position | undefined {
  const { trace, call } = moment;
  const grain = grainOf(call);
  const next = sibling(call, 1) ?? (grain === 'call' ? call.parent : undefined);
  return next ? positionOf(trace, next) : acrossFrames(moment, grain, 1);
}

/** The last call to finish before this one began. */
export function stepBack(moment: Moment): Position | undefined {
  for (let call: Call | undefined = moment.call; call; call = call.parent) {
    const previous = sibling(call, -1);
    if (previous) return positionOf(moment.trace, previous);
  }
  return acrossFrames(moment, moment.call.parent ? 'part' : 'frame', -1);
}

/** Winds back to the first thing that this call did. */
export function stepInto({ trace, call }: Moment): Position | undefined {
  return call.children[0] && positionOf(trace, call.children[0]);
}

export function stepOut({ trace, call }: Moment): Position | undefined {
  return call.parent && positionOf(trace, call.parent);
}
