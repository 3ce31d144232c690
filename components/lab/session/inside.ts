// Looking inside a frame. In an edited flight that takes a visit to the sandbox, and may have no true answer.

import { signal } from '@preact/signals';
import type { EditedTimeline, Withheld } from '../../../engine/editing/index.ts';
import type { Timeline } from '../../../engine/replay/index.ts';
import { FaultError } from '../../../engine/replay/index.ts';

/** An answer, or the reason that there is none. It has neither while it is on its way. */
export interface Reply<T> {
  readonly answer?: T;
  readonly withheld?: string;
}

// These two go by shape, since the classes are fetched only for an edited flight.

export function isEdited(timeline: Timeline): timeline is EditedTimeline {
  return 'edits' in timeline;
}

function isWithheld(error: unknown): error is Withheld {
  return error instanceof Error && error.name === 'Withheld';
}

/** Edited code can leave the game in a state that our questions were not written for. */
const BEYOND_US = 'The edited code has done something here that the lab cannot make sense of.';

export function reasonFor(error: unknown): string {
  return isWithheld(error) || error instanceof FaultError ? error.message : BEYOND_US;
}

const visits = signal(0);
let isVisiting = false;
/** Without this, a sandbox that cannot be reached would be asked again and again. Another frame is a fresh try. */
let failure: { timeline: Timeline; frame: number; reason: string } | undefined;

async function visit(timeline: EditedTimeline, frame: number, question: () => unknown): Promise<void> {
  isVisiting = true;
  failure = await timeline.ask(question).then(
    () => undefined,
    (error) => ({ timeline, frame, reason: reasonFor(error) }),
  );
  isVisiting = false;
  visits.value++;
}

/** Asks a question about one frame. A component or a computed signal that has to wait is run again. */
export function lookInside<T>(timeline: Timeline, question: () => T): Reply<T> {
  if (!isEdited(timeline)) return { answer: question() };
  visits.value;
  try {
    return { answer: question() };
  } catch (error) {
    if (!isWithheld(error) || error.wanted === undefined) return { withheld: reasonFor(error) };
    if (failure?.timeline === timeline && failure.frame === error.wanted) return { withheld: failure.reason };
    // One visit at a time, so that a scrub skips the frames that it has already left.
    if (!isVisiting) visit(timeline, error.wanted, question);
    return {};
  }
}
