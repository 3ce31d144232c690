// One running copy of the edited game, inside QuickJS. The interpreter is given no function of the host's, so there is
// no network, storage, page or clock for the code to reach.

import {
  DefaultIntrinsics,
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSRuntime,
  type QuickJSSyncVariant,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import { EDIT_LIMITS, type Fault, FaultError, TOO_SLOW } from '../replay/index.ts';
import { badOutput, type Frame, MOST_FRAME_CHARACTERS } from './frames.ts';
import type { Request, Setup } from './guest.ts';
import { type Linked, link } from './link.ts';
import { runTimeWords } from './mistakes.ts';
import { guestModules } from './sources.ts';
import { MOST_TAPE_CHARACTERS } from './tape.ts';

const PAGES_PER_MEGABYTE = 16;
const STACK_BYTES = 128 * 1024;
/** QuickJS asks whether to stop after every 10,000 jumps and calls. */
const MOST_POLLS = 600;
/** A longer wait between two polls may be a tab that was put to sleep, which is no fault of the code's. */
const LONGEST_POLL_MS = 250;
const LONGEST_MESSAGE = 300;

const OUT_OF_MEMORY: Fault = {
  kind: 'memory',
  message: `The code used up its ${EDIT_LIMITS.megabytes} MB of memory, and was stopped.`,
};
const TOO_DEEP: Fault = {
  kind: 'recursion',
  message: 'The calls went too deep, and were stopped. Does a function call itself without end?',
};

/** QuickJS's own limit on memory does not hold, so it is given a memory that cannot grow past ours. */
export function loadInterpreter(
  variant: QuickJSSyncVariant,
  wasmBinary?: ArrayBuffer,
): Promise<QuickJSWASMModule> {
  const pages = { initial: 16 * PAGES_PER_MEGABYTE, maximum: EDIT_LIMITS.megabytes * PAGES_PER_MEGABYTE };
  return newQuickJSWASMModuleFromVariant(
    newVariant(variant, { wasmMemory: new WebAssembly.Memory(pages), wasmBinary }),
  );
}

/** After any fault the interpreter may be corrupt. Throw it away, and do not even dispose of its realms. */
export class Realm {
  readonly #runtime: QuickJSRuntime;
  readonly #context: QuickJSContext;
  readonly #linked: Linked;
  readonly #serve: QuickJSHandle;
  readonly #mostMs: number;
  #left: { polls: number; ms: number };
  #polledAt = performance.now();

  constructor(interpreter: QuickJSWASMModule, linked: Linked, setup: Setup, mostMs: number) {
    this.#linked = linked;
    this.#mostMs = mostMs;
    this.#left = { polls: MOST_POLLS, ms: mostMs };
    this.#runtime = interpreter.newRuntime();
    this.#runtime.setMaxStackSize(STACK_BYTES);
    this.#runtime.setInterruptHandler(() => this.#poll());
    this.#context = this.#runtime.newContext({ intrinsics: { ...DefaultIntrinsics, Date: false } });
    const guest = `${link(guestModules()).script}\nseedRandom();return [probe,spy,serve]`;
    this.#evaluate(`const [$probe,$spy,$serve]=(()=>{${guest}})()`, 'guest').dispose();
    const start = `return $serve({powerOn,startGame,mainLoop},${JSON.stringify(setup)})`;
    this.#serve = this.#evaluate(`(()=>{${linked.script}\n${start}})()`, 'game');
  }

  /** What comes back is bounded in size, and otherwise unchecked. */
  answer(request: Request): Frame & { tape: string } {
    const context = this.#context;
    this.#left = { polls: request.isTraced ? 4 * MOST_POLLS : MOST_POLLS, ms: this.#mostMs };
    const text = context.newString(JSON.stringify(request));
    const answer = this.#unwrap(context.callFunction(this.#serve, context.undefined, text));
    const [tables, json, tape] = [0, 1, 2].map((index) => context.getProp(answer, index));
    const output = {
      tables: context.getArrayBuffer(tables).consume(({ value }) => value.slice()),
      json: this.#text(json, MOST_FRAME_CHARACTERS),
      tape: this.#text(tape, MOST_TAPE_CHARACTERS),
    };
    for (const handle of [text, answer, tables, json, tape]) handle.dispose();
    return output;
  }

  dispose(): void {
    this.#serve.dispose();
    this.#context.dispose();
    this.#runtime.dispose();
  }

  /** Says whether to stop. */
  #poll(): boolean {
    const now = performance.now();
    this.#left.polls--;
    this.#left.ms -= Math.min(now - this.#polledAt, LONGEST_POLL_MS);
    this.#polledAt = now;
    return this.#isSpent();
  }

  #isSpent(): boolean {
    return this.#left.polls < 0 || this.#left.ms < 0;
  }

  #evaluate(script: string, name: string): QuickJSHandle {
    return this.#unwrap(this.#context.evalCode(script, name, { type: 'global', strict: true }));
  }

  #text(handle: QuickJSHandle, longest: number): string {
    const text = this.#context.typeof(handle) === 'string' ? this.#context.getString(handle) : '';
    if (text.length > longest) throw badOutput('One frame gave back more than the page can take.');
    return text;
  }

  #unwrap(result: { value: QuickJSHandle; error?: undefined } | { error: QuickJSHandle }): QuickJSHandle {
    if (!result.error) return result.value;
    const context = this.#context;
    const { error } = result;
    const isTooSlow = this.#isSpent();
    const read = (key: string): string =>
      context.typeof(error) === 'object'
        ? context.getString(context.getProp(error, key)).replace(/^undefined$/, '')
        : '';
    const message = (read('message') || context.getString(error)).slice(0, LONGEST_MESSAGE);
    // The innermost call that is in an edit is the reader's own line.
    const lines = [
      ...read('stack')
        .slice(0, 20_000)
        .matchAll(/game:(\d+)/g),
    ];
    const calls = lines.flatMap(([, line]) => this.#linked.blame(Number(line)) ?? []);
    const place = calls.find(({ line }) => line) ?? { within: calls[0]?.name };
    throw new FaultError({ ...(isTooSlow ? TOO_SLOW : faultOfMessage(message)), ...place });
  }
}

/** Running out of memory can leave none for the message. */
export function faultOfMessage(message: string): Fault {
  if (/^(null)?$|out of memory|string too long/i.test(message)) return OUT_OF_MEMORY;
  if (/stack overflow|call stack|too much recursion/.test(message)) return TOO_DEEP;
  return { kind: 'error', message: runTimeWords(message) };
}
