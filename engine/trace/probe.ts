// The one point of contact between the game and those who watch it.
//
// The game's source never mentions this file. At build time, src/build/instrument.ts adds a line to the top of
// each function tagged @routine, @part, @step or @test, and one after each write, and those lines call the probe.

import type { CallName } from '../replay/index.ts';

export type CallKind = 'routine' | 'part' | 'step' | 'test';

/** Which calls are reported: none; those that are given the game; or the arithmetic as well. */
export const Depth = { none: 0, stateful: 1, all: 2 } as const;

export interface Watcher {
  readonly depth: number;
  /** If it is given, calls of any other name go unreported, and run at full speed. */
  readonly only?: ReadonlySet<CallName>;
  /** Only a part has a `part`. */
  enter?(name: CallName, args: unknown[], kind: CallKind, part?: number): void;
  exit?(name: CallName, args: unknown[], result: unknown): void;
  /** Entries `from` up to `to` of an array were written, or just the one `from` of an array or an object. */
  wrote?(container: object, from?: string | number, to?: number): void;
}

/** Each tagged function has one. While it is `on`, the function hands its calls to `report`. */
interface Hook {
  on: boolean;
  readonly depth: number;
  readonly name: CallName;
  readonly kind: CallKind;
  readonly part?: number;
  report(this: Hook, run: (...args: unknown[]) => unknown, ...args: unknown[]): unknown;
}

const hooks: Hook[] = [];
let watcher: Watcher | null = null;

/** Calls the function back between two reports. It gets the hook as `this`, and so knows to run its own body. */
const report: Hook['report'] = function (run, ...args) {
  const callerLine = probe.line;
  watcher?.enter?.(this.name, args, this.kind, this.part);
  probe.line = 0;
  const result = run.apply(this, args);
  probe.line = callerLine;
  watcher?.exit?.(this.name, args, result);
  return result;
};

export const probe = {
  writes: false,
  wrote: undefined as Watcher['wrote'],
  /** The line that the innermost tagged function has reached, counted from 0 at its `function` keyword. */
  line: 0,

  hook(depth: number, name: CallName, kind: CallKind, part?: number): Hook {
    const hook = { on: false, depth, name, kind, part, report };
    hooks.push(hook);
    return hook;
  },
};

function attach(next: Watcher | null): void {
  watcher = next;
  probe.wrote = next?.wrote;
  probe.writes = probe.wrote !== undefined;
  for (const hook of hooks)
    hook.on = next !== null && hook.depth <= next.depth && (next.only?.has(hook.name) ?? true);
}

/** Runs some of the game with a watcher attached. */
export function watch<T>(next: Watcher, run: () => T): T {
  const previous = watcher;
  attach(next);
  try {
    return run();
  } finally {
    attach(previous);
  }
}

/** For what stands in for the game, and so must make its reports. */
export function attachedWatcher(): Watcher | undefined {
  return watcher ?? undefined;
}
