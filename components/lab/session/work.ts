// Long work is written as a generator that yields how far it has got, and is run a slice at a time.

import { useEffect, useMemo, useState } from 'preact/hooks';

/** Yields its progress, from 0 to 1, every millisecond or so. */
export type Work<T> = Generator<number, T>;

/** Short enough that a key or a tap is answered without a wait that anyone would notice. */
const SLICE_MS = 30;

function runSlice<T>(work: Work<T>): IteratorResult<number, T> {
  const deadline = performance.now() + SLICE_MS;
  let step = work.next();
  while (!step.done && performance.now() < deadline) step = work.next();
  return step;
}

/** Reports after each slice, the first of which runs at once. Returns a function that abandons the work. */
export function runInSlices<T>(work: Work<T>, report: (step: IteratorResult<number, T>) => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  function carryOn(): void {
    const step = runSlice(work);
    if (!step.done) timer = setTimeout(carryOn);
    report(step);
  }
  carryOn();
  return () => clearTimeout(timer);
}

/** For work that is known to be short. */
export function runToEnd<T>(work: Work<T>): T {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Work for a component. What fits in one slice is done in time for the first render, so nothing flickers. */
export function useWork<T>(begin: () => Work<T>, inputs: readonly unknown[]): IteratorResult<number, T> {
  const [, setSlices] = useState(0);
  const job = useMemo(() => {
    const work = begin();
    return { work, step: runSlice(work) };
  }, inputs);
  useEffect(() => {
    if (job.step.done) return;
    return runInSlices(job.work, (step) => {
      job.step = step;
      setSlices((count) => count + 1);
    });
  }, [job]);
  return job.step;
}
