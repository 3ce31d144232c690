// The one way to put work off: a question goes to the worker, which is fetched when it is first needed.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { World } from '../../engine/game/index.ts';
import { memo } from '../../engine/memo.ts';
import { answerNow, type Question } from './question.ts';

export interface Request<I> {
  readonly world: World;
  readonly input: I;
}

interface Options<P> {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: P) => void;
}

/** Gives nothing if `signal` stopped the work. An answer that was already as good as done is still given. */
export async function ask<I, T, P>(
  question: Question<I, T, P>,
  { world, input }: Request<I>,
  { signal, onProgress }: Options<P> = {},
): Promise<{ answer: T } | undefined> {
  try {
    const { askWorker } = await import('./worker-link.ts');
    const reply = await askWorker({ name: question.name, world, input }, signal, onProgress);
    return reply as { answer: T } | undefined;
  } catch (error) {
    // The worker is there only for speed, so a reader who has gone offline loses nothing else.
    console.error(error);
    return signal?.aborted ? undefined : { answer: answerNow(question, world, input) };
  }
}

/** Fetches the worker ahead of a question that is likely to come. If that fails, the question will try again. */
export function wakeWorker(): void {
  import('./worker-link.ts').then(({ connect }) => connect()).catch(console.error);
}

const ANSWERS_KEPT = 32;
const slotFor = memo(
  (_world: World, _name: string, _input: unknown): { reply?: { answer: unknown } } => ({}),
  ANSWERS_KEPT,
);

export interface Answered<R, T> {
  readonly request: R;
  readonly answer: T;
}

export interface Answering<R, T> {
  /** The latest answer, with the request that it answers. Draw from that request, and the two cannot disagree. */
  readonly shown: Answered<R, T> | undefined;
  /** True while `shown` is missing, or is for an earlier request. */
  readonly isBusy: boolean;
  /** From 0 to 1, while a `longQuestion` is being answered. */
  readonly progress: number;
}

/**
 * Asks whenever the world or the input changes, and cancels what is no longer wanted.
 * @param firstAtOnce The first answer is worked out on the spot, for an island that must match the build's HTML.
 */
export function useAnswer<I, T, R extends Request<I>>(
  question: Question<I, T>,
  request: R,
  firstAtOnce = false,
): Answering<R, T> {
  const slot = slotFor(request.world, question.name, request.input);
  const shown = useRef<Answered<R, T>>();
  const [heard, setHeard] = useState({ slot, progress: 0 });
  const [failure, setFailure] = useState<unknown>();
  if (failure) throw failure;
  if (firstAtOnce && !shown.current)
    slot.reply ??= { answer: answerNow(question, request.world, request.input) };
  if (slot.reply) shown.current = { request, answer: slot.reply.answer as T };

  useLayoutEffect(() => {
    if (slot.reply) return;
    const asking = new AbortController();
    const onProgress = (progress: number): void => setHeard({ slot, progress });
    ask(question, request, { signal: asking.signal, onProgress }).then((reply) => {
      if (!reply) return;
      slot.reply = reply;
      // Under a steady drag every answer is overtaken, yet each is nearer the mark than the one on show.
      shown.current = { request, answer: reply.answer };
      onProgress(1);
    }, setFailure);
    return () => asking.abort();
  }, [slot]);

  return { shown: shown.current, isBusy: !slot.reply, progress: heard.slot === slot ? heard.progress : 0 };
}
