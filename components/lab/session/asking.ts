// Putting the lab's questions to the worker.

import { type LastWrite, lastWrite } from '../../../engine/questions/last-write.ts';
import type { Cell } from '../../../engine/replay/cells.ts';
import type { Timeline } from '../../../engine/replay/timeline.ts';
import { ask, useAnswer } from '../../runtime/worker.ts';
import { type FlightQuestion, frameLastWritten } from './questions.ts';
import { moment, type Session, session } from './session.ts';

export type AskOptions = Parameters<typeof ask<unknown, unknown, number>>[2];

/** Gives nothing if it was called off. */
export function askAbout<I, T>(
  { world, scenario }: Timeline,
  question: FlightQuestion<I, T>,
  about: I,
  options: AskOptions,
): Promise<{ answer: T } | undefined> {
  return ask(question, { world, input: { scenario, about } }, options);
}

export interface Asking<I, T> {
  /** The latest answer about the open flight, with what it answers and the session as it then stood. */
  readonly shown?: { readonly answer: T; readonly about: I; readonly at: Session };
  readonly isBusy: boolean;
  readonly progress: number;
}

export function useAskAbout<I, T>(question: FlightQuestion<I, T>, about: I): Asking<I, T> {
  const at = session.value;
  const { world, scenario } = at.timeline;
  const { shown, ...state } = useAnswer(question, { world, input: { scenario, about }, at });
  if (shown?.request.at.timeline !== at.timeline) return state;
  return {
    ...state,
    shown: { answer: shown.answer, about: shown.request.input.about, at: shown.request.at },
  };
}

/** The last write to any of some cells, before the moment on show. */
export function useLastWrite(cells: Cell[]): { last?: LastWrite; progress: number } {
  const { timeline, position } = session.value;
  const { writesSoFar } = moment.value;
  const { shown, isBusy, progress } = useAskAbout(frameLastWritten, {
    cells,
    frame: position.frame,
    writesSoFar,
  });
  if (!shown || isBusy) return { progress };
  const frame = shown.answer;
  if (frame === null) return { last: { by: 'nobody' }, progress };
  return {
    last: lastWrite(timeline, cells, frame, frame === position.frame ? writesSoFar : Infinity),
    progress,
  };
}
