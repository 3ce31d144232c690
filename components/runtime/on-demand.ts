// Something heavy that is fetched only when it is asked for.
//
//   const editor = onDemand('The editor', () => import('./editor.ts'));
//   <Button onClick={async () => (await editor.load())?.open()}>Edit</Button>
//   <p role="status">{editor.state.value.message}</p>

import { type ReadonlySignal, signal } from '@preact/signals';
import { retryable } from './import-again.ts';

export interface Progress<T> {
  readonly status: 'idle' | 'loading' | 'ready' | 'failed';
  /** What to tell the reader. It is empty unless the thing is loading or has failed. */
  readonly message: string;
  readonly value?: T;
}

export interface OnDemand<T> {
  readonly state: ReadonlySignal<Progress<T>>;
  /** Gives the thing, or undefined if it could not be fetched. Call it again to try again. */
  load(): Promise<T | undefined>;
}

/** `subject` begins a sentence. If `fetchIt` has an `import()`, it must do nothing else. */
export function onDemand<T>(subject: string, fetchIt: () => Promise<T>): OnDemand<T> {
  const state = signal<Progress<T>>({ status: 'idle', message: '' });
  const get = retryable(fetchIt);
  async function load(): Promise<T | undefined> {
    if (state.peek().status === 'ready') return state.peek().value;
    state.value = { status: 'loading', message: `${subject} is loading…` };
    try {
      state.value = { status: 'ready', message: '', value: await get() };
    } catch {
      state.value = {
        status: 'failed',
        message: `${subject} could not be fetched. Check the connection, and try again.`,
      };
    }
    return state.peek().value;
  }
  return { state, load };
}
