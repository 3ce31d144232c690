// The page's end of the line to the worker. It is a file of its own so that Comlink is fetched only with the worker.

import { proxy, type Remote, wrap } from 'comlink';
import type { Answerer } from './answerer.ts';

let link: { answerer: Remote<Answerer>; failure: Promise<never> } | undefined;
let jobs = 0;

export function connect(): NonNullable<typeof link> {
  if (link) return link;
  const worker = new Worker(new URL('../../src/client/worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<never>((_, reject) =>
    worker.addEventListener('error', () => {
      worker.terminate();
      link = undefined;
      reject(new Error('The worker could not be started.'));
    }),
  );
  failure.catch(console.error);
  link = { answerer: wrap<Answerer>(worker), failure };
  return link;
}

export async function askWorker(
  asked: Parameters<Answerer['answer']>[1],
  signal?: AbortSignal,
  onProgress?: (progress: never) => void,
): ReturnType<Answerer['answer']> {
  if (signal?.aborted) return undefined;
  const { answerer, failure } = connect();
  const job = jobs++;
  signal?.addEventListener('abort', () => answerer.cancel(job));
  return Promise.race([
    answerer.answer(job, asked, onProgress && proxy(onProgress as (progress: unknown) => void)),
    failure,
  ]);
}
