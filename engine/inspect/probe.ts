// The one point of contact between the game and those who watch it.
//
// The game's source never mentions this file. At build time, src/build/instrument.ts adds a line to the top of
// each function tagged @routine, @part, @step or @test, and one after each write, and those lines call the probe.

export type CallKind = 'routine' | 'part' | 'step' | 'test';

/** Which calls are reported: none; those that are given the game; or the arithmetic as well. */
export const Depth = { none: 0, stateful: 1, all: 2 } as const;

export interface Watcher {
  readonly depth: number;
  /** `name` is the original's for a routine (FireGuns), and otherwise the function's. Only a part has a `part`. */
  enter?(name: string, args: unknown[], kind: CallKind, part?: number): void;
  exit?(name: string, args: unknown[], result: unknown): void;
  /** Entries `from` up to `to` of an array were written, or just the one `from` of an array or an object. */
  wrote?(container: object, from?: string | number, to?: number): void;
}

type Hook = (run: (...args: unknown[]) => unknown, ...args: unknown[]) => boolean;

let watcher: Watcher | null = null;
let reentering = false;

export const probe = {
  depth: Depth.none as number,
  writes: false,
  /** The line that the innermost tagged function has reached, counted from 0 at its `function` keyword. */
  line: 0,
  /** What the call that was last reported returned. */
  result: undefined as unknown,

  /**
   * A tagged function hands itself to its hook, which calls it back between two reports and returns true.
   * The hook sees that inner call too, and returns false to let it run.
   */
  hook(name: string, kind: CallKind, part?: number): Hook {
    return (run, ...args) => {
      reentering = !reentering;
      if (!reentering) return false;
      const callerLine = probe.line;
      watcher?.enter?.(name, args, kind, part);
      probe.line = 0;
      const result = run(...args);
      probe.line = callerLine;
      watcher?.exit?.(name, args, result);
      probe.result = result;
      return true;
    };
  },

  wrote(container: object, from?: string | number, to?: number): void {
    watcher?.wrote?.(container, from, to);
  },
};

function attach(next: Watcher | null): void {
  watcher = next;
  reentering = false;
  probe.depth = next?.depth ?? Depth.none;
  probe.writes = next?.wrote !== undefined;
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
