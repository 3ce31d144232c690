// The worker's side of worker.ts.

import type { World } from '../../engine/game/index.ts';
import { worldChecksum } from '../../engine/world/index.ts';
import type { Question } from './question.ts';

/** Progress is reported, and a cancellation heard, this often. */
const SLICE_MS = 50;

export interface Answerer {
  /** Gives nothing if the job was cancelled before it was done. */
  answer(
    job: number,
    asked: { name: string; world: World; input: unknown },
    report?: (progress: unknown) => unknown,
  ): Promise<{ answer: unknown } | undefined>;
  cancel(job: number): void;
}

function hearMessages(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

type Questions = readonly Question<unknown, unknown, unknown>[];

/** `fetchMore` brings those that are too heavy to be loaded for every reader. */
export function createAnswerer(questions: Questions, fetchMore?: () => Promise<Questions>): Answerer {
  const wanted = new Set<number>();
  // Each message brings a new copy of its world, but what has been played is remembered by the world's identity.
  let last: World | undefined;
  return {
    async answer(job, { name, world, input }, report) {
      const isAsked = (each: Questions[number]): boolean => each.name === name;
      wanted.add(job);
      try {
        const question = questions.find(isAsked) ?? (await fetchMore?.())?.find(isAsked);
        if (!question)
          throw new Error(`The worker has no question "${name}". Export it from a questions.ts.`);
        if (!last || worldChecksum(last) !== worldChecksum(world)) last = world;
        const work = question.begin(last, input);
        for (await hearMessages(); wanted.has(job); await hearMessages()) {
          const deadline = performance.now() + SLICE_MS;
          let step = work.next();
          while (!step.done && performance.now() < deadline) step = work.next();
          if (step.done) return { answer: step.value };
          report?.(step.value);
        }
      } finally {
        wanted.delete(job);
      }
    },
    cancel: (job) => void wanted.delete(job),
  };
}
