// Why an edit made no difference to a flight, where that can be known.

import { framesCalling } from '../questions/index.ts';
import type { CallName } from '../replay/index.ts';
import { POWER_ON, type Timeline } from '../replay/index.ts';
import type { Write } from '../trace/index.ts';
import { routineOf, type Trace, traceFrame } from '../trace/index.ts';
import { type EditedTimeline, Withheld } from './edited-timeline.ts';
import type { Editable } from './modules.ts';

export type Sameness =
  /** The flight calls none of the traced functions by which the edits could be reached. */
  | { readonly why: 'neverCalled'; readonly callers: readonly CallName[] }
  | { readonly why: 'writtenOver'; readonly frame: number; readonly write: Write; readonly by: CallName }
  | { readonly why: 'unknown' };

/** A declaration's own name in traces, or those of the nearest traced functions that use it. Undefined stands for a use outside them all. */
function tracedUsers(
  name: string,
  editables: readonly Editable[],
  seen = new Set<string>(),
): (CallName | undefined)[] {
  if (seen.has(name)) return [];
  seen.add(name);
  const tag = editables.find((editable) => editable.name === name)?.tag;
  if (tag) return [tag.name as CallName];
  const users = editables.filter((editable) => editable.name !== name && editable.mentions.includes(name));
  return users.length > 0 ? users.flatMap((user) => tracedUsers(user.name, editables, seen)) : [undefined];
}

/** A value that only the edited code writes, and the write that replaces it. */
function writtenOver(original: Trace, edited: Trace): [Write, Write] | undefined {
  const keyOf = ({ field, index, value }: Write): string => JSON.stringify([field, index, value]);
  const usual = new Set(original.writes.map(keyOf));
  const at = edited.writes.findIndex((write) => !usual.has(keyOf(write)));
  const write = edited.writes[at];
  const over =
    write &&
    edited.writes
      .slice(at + 1)
      .find((later) => later.field === write.field && later.index === write.index && usual.has(keyOf(later)));
  return over && [write, over];
}

export async function explainSameness(
  original: Timeline,
  edited: EditedTimeline,
  editables: readonly Editable[],
): Promise<Sameness> {
  const users = [...new Set(Object.keys(edited.edits).flatMap((name) => tracedUsers(name, editables)))];
  const callers = users.filter((user) => user !== undefined);
  const frames = Array.from({ length: original.length + 1 }, (_, index) => POWER_ON + index).filter(
    (frame) => {
      const { first, summary } = framesCalling(original, frame);
      return callers.some((caller) => (summary.get(caller) ?? 0) & (1 << (frame - first)));
    },
  );
  if (frames.length === 0)
    return callers.length === users.length ? { why: 'neverCalled', callers } : { why: 'unknown' };

  for (const frame of new Set([frames[0], frames[frames.length >> 1]])) {
    try {
      const found = writtenOver(
        traceFrame(original, frame),
        await edited.ask(() => traceFrame(edited, frame)),
      );
      if (found) return { why: 'writtenOver', frame, write: found[0], by: routineOf(found[1].call).name };
    } catch (error) {
      if (!(error instanceof Withheld)) throw error;
    }
  }
  return { why: 'unknown' };
}
