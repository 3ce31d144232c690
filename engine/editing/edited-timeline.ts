// A flight of the edited game, as the page sees it. The code runs in the sandbox; this holds what came out.
//
//   const timeline = await EditedTimeline.fly(sandbox, edits, world, scenario);
//   timeline.stateAt(40);                                  // at once, as on any Timeline
//   await timeline.ask(() => traceFrame(timeline, 40));    // whatever looks inside a frame
//   await timeline.extend([{ frames: 1, keys }]);          // flying live

import type { Ending, Game, World } from '../game/index.ts';
import type { PlayedFrame, Scenario, Step } from '../replay/index.ts';
import { EDIT_LIMITS, type Edits, type Fault, FaultError, POWER_ON, Timeline } from '../replay/index.ts';
import { attachedWatcher } from '../trace/index.ts';
import { type Frame, gameOfFrame, type Layout, layoutOf, loadFrame } from './frames.ts';
import type { FrameSteps, Launch, Outcome, Seat } from './player.ts';
import type { Ask, Sandbox } from './sandbox.ts';
import { playTape, type Tape } from './tape.ts';

/** A question that cannot be answered truly about this flight. Its message is fit to show in place of the answer. */
export class Withheld extends Error {
  override readonly name = 'Withheld';
  /** If there is one, the question needs a look inside that frame, which `ask` would arrange. */
  readonly wanted?: number;

  constructor(message: string, wanted?: number) {
    super(message);
    this.wanted = wanted;
  }
}

export interface Progress {
  /** Stops early, keeping the frames so far. */
  readonly signal?: AbortSignal;
  onProgress?(fraction: number): void;
}

/** Two stretches between keyframes, and a few more. */
const TAPES_KEPT = 72;
const FRAMES_A_MESSAGE = 64;
const TOO_LONG: Fault = {
  kind: 'memory',
  message: `An edited flight can keep ${EDIT_LIMITS.frames.toLocaleString('en')} frames or ${EDIT_LIMITS.keptMegabytes} MB, and this one is full.`,
};

let flights = 0;

function unlessFaulty<T>({ value, fault }: Outcome<T>): T {
  if (fault) throw new FaultError(fault);
  return value as T;
}

function stepsOfFrame(timeline: Timeline, frame: number): FrameSteps {
  if (frame === POWER_ON) return [];
  const { keys, passes } = timeline.inputAt(frame);
  const changes = timeline.changesAt(frame);
  const set = changes.pop();
  const input = {
    ...(keys.size > 0 && { keys: [...keys] }),
    ...(passes !== 1 && { passes }),
    ...(set && { set }),
  };
  return [...changes.map((earlier) => ({ frames: 0, set: earlier })), { frames: 1, ...input }];
}

/** It has only the frames that have been played: if the code fails, it ends there, and `fault` says why. */
export class EditedTimeline extends Timeline {
  readonly edits: Edits;
  fault: Fault | undefined;
  readonly #sandbox: Sandbox;
  readonly #launch: Launch;
  readonly #layout: Layout;
  /** The state before frame −1, and then after each frame. A snapshot could not hold all that edited code may keep. */
  #frames: Frame[] = [];
  #keptBytes = 0;
  #keepsVariables = false;
  /** Null for a frame whose tape could not be trusted. */
  readonly #tapes = new Map<number, Tape | null>();

  private constructor(sandbox: Sandbox, edits: Edits, world: World, scenario: Scenario) {
    super(world, { ...scenario, steps: [] });
    this.edits = edits;
    this.#sandbox = sandbox;
    this.#launch = { id: ++flights, edits, world, seed: scenario.seed };
    this.#layout = layoutOf(world);
  }

  /** Rejects with a FaultError if the edited game cannot even be started. */
  static async fly(
    sandbox: Sandbox,
    edits: Edits,
    world: World,
    scenario: Scenario,
    progress?: Progress,
  ): Promise<EditedTimeline> {
    const timeline = new EditedTimeline(sandbox, edits, world, scenario);
    await sandbox.use(async (ask) => {
      progress?.signal?.throwIfAborted();
      const switchedOn = unlessFaulty(await ask('launch', 'flying', timeline.#launch));
      timeline.#frames = [switchedOn, ...unlessFaulty(await ask('play', 'flying', [[]]))];
    });
    await timeline.extend(scenario.steps, progress);
    return timeline;
  }

  /** Flies on. It takes the place of `append`. Afterwards, look at `fault`. */
  extend(steps: readonly Step[], progress: Progress = {}): Promise<void> {
    const plan = new Timeline(this.world, { seed: 1, steps });
    return this.#sandbox.use(async (ask) => {
      const first = this.length;
      this.fault = undefined;
      try {
        await this.#bringTo(ask, 'flying', first, progress);
        while (this.length < first + plan.length && !progress.signal?.aborted) {
          const done = this.length - first;
          const count = Math.min(FRAMES_A_MESSAGE, plan.length - done);
          const inputs = Array.from({ length: count }, (_, index) => stepsOfFrame(plan, done + index));
          const outcome = await ask('play', 'flying', inputs);
          for (const [index, frame] of (outcome.value ?? []).entries()) this.#keep(frame, inputs[index]);
          unlessFaulty(outcome);
          progress.onProgress?.((this.length - first) / plan.length);
        }
      } catch (error) {
        if (!(error instanceof FaultError)) throw error;
        this.fault = { ...error.fault, frame: this.length };
      }
    });
  }

  /**
   * Answers any question that looks inside frames, such as `traceFrame` or `strokesAt`, by fetching their tapes as it
   * comes to need them. The same question can then be asked directly. Rejects with Withheld if there is no true answer.
   */
  async ask<T>(question: () => T, progress: Progress = {}): Promise<T> {
    for (let fetched = 0; fetched < TAPES_KEPT; fetched++) {
      try {
        return question();
      } catch (error) {
        const frame = error instanceof Withheld ? error.wanted : undefined;
        if (frame === undefined) throw error;
        await this.#sandbox.use((ask) => this.#fetchTape(ask, frame, progress));
      }
    }
    throw new Withheld('In an edited game, that would mean looking inside too many frames.');
  }

  override append(): never {
    throw new Error('An edited flight is played in the sandbox. Use extend.');
  }

  override branch(frames: number): EditedTimeline {
    const branch = new EditedTimeline(this.#sandbox, this.edits, this.world, this.scenario);
    branch.#frames = this.#frames.slice(0, 2);
    for (let frame = 0; frame < Math.min(frames, this.length); frame++)
      branch.#keep(this.#after(frame), stepsOfFrame(this, frame));
    return branch;
  }

  override stateBefore(frame: number): Game {
    this.checkFrame(frame);
    return gameOfFrame(this.world, this.#layout, this.#after(frame - 1));
  }

  override stateAt(frame: number): Game {
    this.checkFrame(frame);
    return gameOfFrame(this.world, this.#layout, this.#after(frame));
  }

  override *play(from = 0, to = this.length): Generator<PlayedFrame> {
    if (from >= to) return;
    const game = this.stateBefore(from);
    for (let frame = from; frame < to; frame++) yield { frame, game, ending: this.run(game, frame) };
  }

  /** Gives the game what the frame came to when it was flown, whatever else may have been done to that game. */
  override run(game: Game, frame: number): Ending | null {
    const watcher = attachedWatcher();
    if (watcher) {
      const tape = this.#tapes.get(frame);
      if (tape === undefined) throw new Withheld(`The inside of frame ${frame} has not been fetched.`, frame);
      if (tape === null)
        throw new Withheld(`The edited code does things in frame ${frame} that cannot be followed.`);
      playTape(tape, this.#layout, game, watcher);
    }
    return loadFrame(game, this.#layout, this.#after(frame));
  }

  #after(frame: number): Frame {
    return this.#frames[frame + 2];
  }

  #keep(frame: Frame, steps: FrameSteps): void {
    this.#keptBytes += frame.tables.length + frame.json.length;
    if (this.length >= EDIT_LIMITS.frames || this.#keptBytes > EDIT_LIMITS.keptMegabytes * 2 ** 20)
      throw new FaultError(TOO_LONG);
    this.#frames.push(frame);
    for (const step of steps) super.append(step);
  }

  /** Edited code may keep variables of its own, so the only sure way to a frame is to play all those before it. */
  async #bringTo(ask: Ask, seat: Seat, frame: number, { signal, onProgress }: Progress): Promise<void> {
    let next = unlessFaulty(await ask('reached', seat, this.#launch.id)) ?? Infinity;
    if (next > frame) {
      unlessFaulty(await ask('launch', seat, this.#launch));
      next = POWER_ON;
    }
    while (next < frame && !signal?.aborted) {
      const count = Math.min(FRAMES_A_MESSAGE, frame - next);
      const inputs = Array.from({ length: count }, (_, index) => stepsOfFrame(this, next + index));
      next += unlessFaulty(await ask('play', seat, inputs)).length;
      onProgress?.((next + 1) / (frame + 1));
    }
  }

  /** Most edits keep nothing outside the game, so first it tries jumping straight to the frame. */
  async #fetchTape(ask: Ask, frame: number, progress: Progress): Promise<void> {
    progress.signal?.throwIfAborted();
    if (this.#tapes.has(frame)) return;
    const [steps, after] = [stepsOfFrame(this, frame), this.#after(frame)];
    let tape: Tape | undefined;
    try {
      await ask('warmUp');
      if (!this.#keepsVariables)
        tape = (await ask('trace', this.#launch, steps, after, this.#after(frame - 1))).value;
      if (!tape) {
        await this.#bringTo(ask, 'tracing', frame, progress);
        progress.signal?.throwIfAborted();
        tape = unlessFaulty(await ask('trace', this.#launch, steps, after));
        this.#keepsVariables ||= tape !== undefined;
      }
    } catch (error) {
      if (!(error instanceof FaultError) || error.fault.kind === 'fetch') throw error;
    }
    this.#tapes.set(frame, tape ?? null);
    for (const old of [...this.#tapes.keys()].slice(0, -TAPES_KEPT)) this.#tapes.delete(old);
  }
}
