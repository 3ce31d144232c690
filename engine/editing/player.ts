// What the sandbox's worker does. Each method is soon over, so that the page can tell a long job from a stuck one.

import type { QuickJSWASMModule } from 'quickjs-emscripten-core';
import type { Game, World } from '../game/index.ts';
import type { Step } from '../replay/index.ts';
import { type Edits, type Fault, FaultError, POWER_ON, Timeline } from '../replay/index.ts';
import { worldToJson } from '../world/index.ts';
import {
  checkFrame,
  type Frame,
  gameOfFrame,
  isSameFrame,
  type Layout,
  type LeafWrite,
  layoutOf,
  spoiltNumber,
  writesBetween,
} from './frames.ts';
import type { Request } from './guest.ts';
import { link } from './link.ts';
import type { Editable } from './modules.ts';
import { faultOfMessage, Realm } from './realm.ts';
import { editables, gameModules } from './sources.ts';
import { playTape, readTape, type Tape } from './tape.ts';

/** One copy of the game flies. Another is instrumented, and so slower, and goes wherever the reader looks. */
export type Seat = 'flying' | 'tracing';

export interface Launch {
  /** Tells one flight from another. */
  readonly id: number;
  readonly edits: Edits;
  readonly world: World;
  readonly seed: number;
}

/** Steps that last for one frame between them. There are none for the frame in which the game is started. */
export type FrameSteps = readonly Step[];

/** There can be both, when some frames were played before the fault. */
export interface Outcome<T> {
  readonly value?: T;
  readonly fault?: Fault;
}

interface Running extends Launch {
  readonly realm: Realm;
  readonly layout: Layout;
  last: Frame;
  /** The frame that it would play next. Undefined once it has jumped, and so may hold the wrong variables. */
  next?: number;
}

const BATCH_MS = 50;

function attempt<T>(work: () => T): Outcome<T> {
  try {
    return { value: work() };
  } catch (error) {
    return {
      fault: error instanceof FaultError ? error.fault : faultOfMessage(String((error as Error).message)),
    };
  }
}

export class Player {
  readonly #interpreter: QuickJSWASMModule;
  readonly #frameMs: number;
  readonly #editables = editables();
  readonly #tags = new Map(this.#editables.flatMap(({ tag }) => (tag ? [[tag.name, tag] as const] : [])));
  readonly #seats: Partial<Record<Seat, Running>> = {};

  /** A frame that is being flown is stopped after `frameMs`, if the count of its jumps has not stopped it first. */
  constructor(interpreter: QuickJSWASMModule, frameMs = Infinity) {
    this.#interpreter = interpreter;
    this.#frameMs = frameMs;
  }

  editables(): Outcome<Editable[]> {
    return { value: this.#editables };
  }

  /** Instruments the game, which is slow the first time. No edit is involved, so it needs no watchdog. */
  warmUp(): Outcome<void> {
    if (!this.#seats.tracing) link(gameModules(), {}, true);
    return {};
  }

  /** The next frame of that flight, if it is the one in the seat. */
  reached(seat: Seat, id: number): Outcome<number | undefined> {
    return { value: this.#seats[seat]?.id === id ? this.#seats[seat].next : undefined };
  }

  /** Gives the game as it is when switched on. */
  launch(seat: Seat, launch: Launch): Outcome<Frame> {
    return attempt(() => {
      const { edits, world, seed } = launch;
      const linked = link(gameModules(), edits, seat === 'tracing');
      const layout = layoutOf(world);
      const tables = worldToJson(world);
      this.#seats[seat]?.realm.dispose();
      const mostMs = seat === 'flying' ? this.#frameMs : Infinity;
      const realm = new Realm(this.#interpreter, linked, { world: tables, seed, ...layout }, mostMs);
      const { tape: _, ...last } = realm.answer({ writes: [] });
      checkFrame(layout, last);
      this.#seats[seat] = { ...launch, realm, layout, last, next: POWER_ON };
      return last;
    });
  }

  /** Plays at least one of these frames, and as many more as it has time for. */
  play(seat: Seat, inputs: readonly FrameSteps[]): Outcome<Frame[]> {
    const running = this.#seats[seat] as Running;
    const frames: Frame[] = [];
    const until = performance.now() + BATCH_MS;
    const { fault } = attempt(() => {
      do {
        playFrame(running, inputs[frames.length], false);
        frames.push(running.last);
      } while (frames.length < inputs.length && performance.now() < until);
    });
    return { value: frames, fault: fault && { ...fault, frame: running.next } };
  }

  /**
   * Traces one frame, first jumping to `before` if that is given. Gives no tape unless the frame comes out as it did
   * when it was flown, and the writes on the tape account for all that changed.
   */
  trace(launch: Launch, steps: FrameSteps, after: Frame, before?: Frame): Outcome<Tape | undefined> {
    const { fault } = this.#seats.tracing?.id === launch.id ? {} : this.launch('tracing', launch);
    if (fault) return { fault };
    const running = this.#seats.tracing as Running;
    const { world, layout } = running;
    return attempt(() => {
      const start = gameOfFrame(world, layout, before ?? running.last);
      const jump = before ? writesBetween(gameOfFrame(world, layout, running.last), start, layout) : [];
      if (before) Object.assign(running, { last: before, next: undefined });
      const json = playFrame(running, steps, true, jump);
      if (!isSameFrame(running.last, after)) return undefined;
      const tape = readTape(json, layout, this.#tags);
      prepare(start, steps);
      playTape(tape, layout, start);
      return writesBetween(start, gameOfFrame(world, layout, after), layout).length === 0 ? tape : undefined;
    });
  }
}

function prepare(game: Game, steps: FrameSteps): void {
  if (steps.length > 0) new Timeline(game.world, { seed: 1, steps }).prepare(game, 0);
}

/** If a frame left something other than a number in the game, plays it again to catch the line that put it there. */
function findSpoiler(
  { realm, world, layout, last }: Running,
  spoilt: Frame,
  request: Request,
): Partial<Fault> {
  const { fault } = attempt(() => {
    const guarded = spoiltNumber(layout, spoilt);
    if (guarded === undefined) return;
    const undo = writesBetween(gameOfFrame(world, layout, spoilt), gameOfFrame(world, layout, last), layout);
    realm.answer({ ...request, writes: [...undo, ...request.writes], guarded });
  });
  return fault?.kind === 'error' && (fault.line || fault.within) ? { ...fault, kind: 'output' } : {};
}

/** Gives the text of the frame's tape. */
function playFrame(running: Running, steps: FrameSteps, isTraced: boolean, first: LeafWrite[] = []): string {
  const { realm, world, layout, last } = running;
  let writes = first;
  if (steps.some(({ set }) => set)) {
    const [before, after] = [gameOfFrame(world, layout, last), gameOfFrame(world, layout, last)];
    prepare(after, steps);
    writes = [...first, ...writesBetween(before, after, layout)];
  }
  const { keys = [], passes = 1 } = steps.at(-1) ?? {};
  const run: Request['run'] = steps.length > 0 ? { keys, passes } : 'startGame';
  const { tape, ...frame } = realm.answer({ writes, run, isTraced });
  const { fault } = attempt(() => checkFrame(layout, frame));
  if (fault) throw new FaultError({ ...fault, ...findSpoiler(running, frame, { writes, run }) });
  running.last = frame;
  if (running.next !== undefined) running.next++;
  return tape;
}
