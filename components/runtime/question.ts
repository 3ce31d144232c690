// A question about a whole flight, which is too slow to answer between two paints.
//
//   export const heights = question('climbing/heights', (world, scenario: Scenario) => …);
//
// Export it from a file called questions.ts, where the worker finds it, and ask it with `useAnswer`.

import type { World } from '../../engine/game/index.ts';

/** Long work yields how far it has got, usually from 0 to 1, every millisecond or so. It can be abandoned at any yield. */
export type Work<T, P = number> = Generator<P, T>;

/** Its input and its answer pass between threads, so both are plain data. */
export interface Question<I, T, P = number> {
  /** Unique in the site. */
  readonly name: string;
  begin(world: World, input: I): Work<T, P>;
}

/** A question that reports its progress. */
export function longQuestion<I, T, P = number>(
  name: string,
  begin: (world: World, input: I) => Work<T, P>,
): Question<I, T, P> {
  return { name, begin };
}

export function question<I, T>(name: string, workOut: (world: World, input: I) => T): Question<I, T> {
  return longQuestion(name, function* (world, input: I) {
    yield 0;
    return workOut(world, input);
  });
}

/** Answers on this thread, however long it takes. */
export function answerNow<I, T>({ begin }: Question<I, T, unknown>, world: World, input: I): T {
  const work = begin(world, input);
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
