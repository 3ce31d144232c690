// Putting the lab's questions to the worker or, for an edited flight, to the sandbox.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Progress } from '../../../engine/editing/index.ts';
import { type LastWrite, lastWrite } from '../../../engine/questions/index.ts';
import type { Cell, Timeline } from '../../../engine/replay/index.ts';
import { ask } from '../../runtime/worker.ts';
import { answerOfEdited } from './edited-answers.ts';
import { isEdited, lookInside, type Reply, reasonFor } from './inside.ts';
import { type FlightQuestion, frameLastWritten } from './questions.ts';
import { moment, type Session, session } from './session.ts';

export type AskOptions = Progress;

/** Gives nothing if it was called off. */
export function askAbout<I, T>(
  timeline: Timeline,
  question: FlightQuestion<I, T>,
  about: I,
  options: AskOptions,
): Promise<Reply<T> | undefined> {
  const { world, scenario } = timeline;
  if (!isEdited(timeline)) return ask(question, { world, input: { scenario, about } }, options);
  return answerOfEdited(timeline, question, about, options).catch((error) =>
    options.signal?.aborted ? undefined : { withheld: reasonFor(error) },
  );
}

/** It has a reply only once that is to the very question that is being asked. */
export interface Asking<T> extends Reply<T> {
  /** The latest answer about the open flight, though it may be out of date, with the session as it then stood. */
  readonly latest?: { readonly answer: T; readonly at: Session };
  readonly progress: number;
}

export function useAskAbout<I, T>(question: FlightQuestion<I, T>, about: I): Asking<T> {
  const at = session.value;
  const { timeline } = at;
  const asked = JSON.stringify([timeline.length, about]);
  const [heard, setHeard] = useState<{ reply: Reply<T>; asked: string; at: Session }>();
  const [progress, setProgress] = useState(0);
  const turns = useRef({ asked: 0, heard: 0 }).current;
  useLayoutEffect(() => {
    const turn = ++turns.asked;
    const asking = new AbortController();
    const { signal } = asking;
    const onProgress = (done: number): unknown => signal.aborted || setProgress(done);
    onProgress(0);
    askAbout(timeline, question, about, { signal, onProgress }).then((reply) => {
      // Under a steady drag every answer is overtaken, yet each is nearer the mark than the one on show.
      if (!reply || turn < turns.heard) return;
      turns.heard = turn;
      setHeard({ reply, asked, at });
    });
    return () => asking.abort();
  }, [timeline, asked]);

  if (heard?.at.timeline !== timeline) return { progress };
  const { answer } = heard.reply;
  const latest = answer === undefined ? undefined : { answer, at: heard.at };
  return heard.asked === asked ? { ...heard.reply, latest, progress: 1 } : { latest, progress };
}

/** The last write to any of some cells, before the moment on show. */
export function useLastWrite(cells: Cell[]): Omit<Asking<LastWrite>, 'latest'> {
  const { timeline, position } = session.value;
  const { writesSoFar } = moment.value;
  const about = { cells, frame: position.frame, writesSoFar };
  const { answer: frame, withheld, progress } = useAskAbout(frameLastWritten, about);
  if (frame === undefined) return { withheld, progress };
  if (frame === null) return { answer: { by: 'nobody' }, progress };
  const upTo = frame === position.frame ? writesSoFar : Infinity;
  return { ...lookInside(timeline, () => lastWrite(timeline, cells, frame, upTo)), progress };
}
