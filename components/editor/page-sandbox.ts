// The page's one sandbox: a worker, and a watchdog for what the interpreter cannot interrupt by itself.

import wasmUrl from '@jitl/quickjs-wasmfile-release-sync/wasm?url';
import { wrap } from 'comlink';
import type { Editable } from '../../engine/editing/index.ts';
import { type Ask, type Home, Sandbox } from '../../engine/editing/index.ts';
import { EDIT_LIMITS, FaultError, TOO_SLOW } from '../../engine/replay/index.ts';
import type { SandboxWorker } from './sandbox.worker.ts';

const TICKS = 8;
/** No honest job takes this many times as long as reading the game, however slow the machine. */
const PATIENCE = { flying: 1, tracing: 4 };

let wasm: ArrayBuffer | undefined;

async function fetchInterpreter(): Promise<ArrayBuffer> {
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(response.statusText);
  return response.arrayBuffer();
}

/** Counting ticks, where one timer would do, means that a page which has been held up does not blame the worker. */
function withWatchdog<T>(job: Promise<T>, milliseconds: number): Promise<T> {
  return new Promise((resolve, reject) => {
    let ticks = 0;
    const timer = setInterval(() => {
      if (++ticks < TICKS) return;
      clearInterval(timer);
      reject(new FaultError(TOO_SLOW));
    }, milliseconds / TICKS);
    job.then(resolve, reject).finally(() => clearInterval(timer));
  });
}

async function startWorker(): Promise<Home> {
  const worker = new Worker(new URL('./sandbox.worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<SandboxWorker>(worker);
  const failure = new Promise<never>((_, reject) => worker.addEventListener('error', reject));
  async function start(): Promise<number> {
    const bytes = wasm ?? (await fetchInterpreter());
    const took = await remote.start(bytes);
    wasm = bytes;
    return took;
  }
  try {
    const reading = await Promise.race([start(), failure]);
    const ask: Ask = (method, ...args) => {
      const job = remote.ask(method, args) as never;
      const patience = PATIENCE[args[0] === 'flying' ? 'flying' : 'tracing'];
      const allowance = Math.max(1000 * EDIT_LIMITS.seconds, patience * reading);
      return method === 'warmUp' ? job : withWatchdog(job, allowance);
    };
    async function renew(): Promise<void> {
      await start();
    }
    return { ask, renew, destroy: () => worker.terminate() };
  } catch {
    worker.terminate();
    throw new FaultError({
      kind: 'fetch',
      message: 'The interpreter could not be fetched. Check the connection, and try again.',
    });
  }
}

/** It fetches nothing until it is used. */
export const sandbox = new Sandbox(startWorker);

let editables: readonly Editable[] | undefined;

/** All that can be edited, with its text. Rejects with a FaultError if the sandbox cannot be fetched. */
export async function loadEditables(): Promise<readonly Editable[]> {
  editables ??= (await sandbox.use((ask) => ask('editables'))).value ?? [];
  return editables;
}
