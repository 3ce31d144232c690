import type { Ending, Game, World } from '../game/index.ts';
import { type Keys, NO_KEYS } from '../game/index.ts';
import type { Cell } from './cells.ts';
import { type Engine, UNEDITED } from './engine.ts';
import { applyChanges, type Changes } from './flat-state.ts';
import type { PlayedFrame, Scenario, Step } from './scenario.ts';
import { copyGame, restoreSnapshot, type Snapshot, takeSnapshot } from './snapshot.ts';
import { showTrueDials, upsetsDials } from './true-dials.ts';

/** The "frame" in which the machine is switched on and the first game is set up. */
export const POWER_ON = -1;

/** Closer keyframes make seeking quicker, and cost about 14 kB each. At most 32: find.ts keeps a bit for each frame. */
export const KEYFRAME_INTERVAL = 32;

export interface FrameInput {
  readonly keys: Keys;
  readonly passes: number;
}

/**
 * A flight that can be visited in any order. It keeps the inputs, and a snapshot every so often, and plays
 * forwards from the nearest one. Nothing is played until it is asked for.
 */
export class Timeline {
  readonly world: World;
  readonly #engine: Engine;
  readonly #heading: Omit<Scenario, 'steps'>;
  readonly #steps: Step[] = [];
  /** The first frame of each step. */
  readonly #starts: number[] = [];
  /** Entry n is the state before frame n × KEYFRAME_INTERVAL. */
  #keyframes: Snapshot[] = [];
  /** The start of the frame last sought, so that asking about it again, or about the next, is quick. */
  #cursor: { game: Game; next: number } | undefined;
  #length = 0;

  constructor(world: World, { steps, ...heading }: Scenario, engine = UNEDITED) {
    this.world = world;
    this.#engine = engine;
    this.#heading = heading;
    for (const step of steps) this.append(step);
  }

  /** How many frames there are. They count from 0. */
  get length(): number {
    return this.#length;
  }

  get scenario(): Scenario {
    return { ...this.#heading, steps: this.#steps.slice() };
  }

  /** Adds frames to the end, as when someone is flying. More of the same input lengthens the last step. */
  append(step: Step): void {
    const last = this.#steps.at(-1);
    if (last && continues(last, step)) {
      this.#steps[this.#steps.length - 1] = { ...last, frames: last.frames + step.frames };
    } else {
      this.#steps.push(step);
      this.#starts.push(this.#length);
    }
    this.#length += step.frames;
  }

  /** A new timeline that has the first `frames` frames of this one, and can go on differently. */
  branch(frames: number): Timeline {
    const steps = this.#steps
      .filter((_, index) => this.#starts[index] < frames)
      .map((step, index) => ({ ...step, frames: Math.min(step.frames, frames - this.#starts[index]) }));
    const branch = new Timeline(this.world, { ...this.#heading, steps }, this.#engine);
    branch.#keyframes = this.#keyframes.slice(0, Math.floor(frames / KEYFRAME_INTERVAL) + 1);
    return branch;
  }

  /** Takes over what another timeline has played of the frames that the two have in common. */
  borrowFrom(other: Timeline): void {
    if (other.world !== this.world || other.#engine !== this.#engine) return;
    if (other.#heading.seed !== this.#heading.seed) return;
    const frames = framesInCommon(this.#steps, other.#steps);
    const keyframes = other.#keyframes.slice(0, Math.floor(frames / KEYFRAME_INTERVAL) + 1);
    if (keyframes.length > this.#keyframes.length) this.#keyframes = keyframes;
  }

  /** What has been played so far, for `adoptKeyframes`. */
  get keyframes(): readonly Snapshot[] {
    return this.#keyframes;
  }

  /** Takes over what another thread has played of this very flight. */
  adoptKeyframes(keyframes: readonly Snapshot[]): void {
    if (keyframes.length > this.#keyframes.length) this.#keyframes = [...keyframes];
  }

  inputAt(frame: number): FrameInput {
    const { keys, passes = 1 } = this.#steps[this.#stepAt(frame)];
    return { keys: keys ? new Set(keys) : NO_KEYS, passes };
  }

  /** The game at the end of a frame, with that frame's sounds and text. It is the caller's own copy. */
  stateAt(frame: number): Game {
    const game = this.stateBefore(frame);
    this.#playFrame(game, frame);
    return game;
  }

  /** The game as the frame before left it, ready for `prepare` and `run`. It is the caller's own copy. */
  stateBefore(frame: number): Game {
    this.checkFrame(frame);
    return copyGame(this.#seekTo(frame));
  }

  /** Plays from one frame up to, but not including, another. This is the way to chart a value through a flight. */
  *play(from = 0, to = this.#length): Generator<PlayedFrame> {
    if (from >= to) return;
    const game = this.stateBefore(from);
    for (let frame = from; frame < to; frame++) yield { frame, game, ending: this.#playFrame(game, frame) };
  }

  /**
   * Makes the changes that the scenario has for the start of a frame, and returns the cells that they wrote. Unlike
   * the original and `replay`, it then brings the dashboard into line, so that a start in mid-air shows true dials.
   */
  prepare(game: Game, frame: number): Cell[] {
    const written = this.changesAt(frame).flatMap((changes) => applyChanges(game, changes));
    return upsetsDials(written) ? [...written, ...showTrueDials(game)] : written;
  }

  /** The changes that the scenario has for the start of a frame, in order. */
  changesAt(frame: number): Changes[] {
    if (frame === POWER_ON) return [];
    const last = this.#stepAt(frame);
    let first = last + 1;
    while (this.#starts[first - 1] === frame) first--;
    return this.#steps.slice(first, last + 1).flatMap(({ set }) => (set ? [set] : []));
  }

  /** Runs a frame on a game that has been prepared for it. */
  run(game: Game, frame: number): Ending | null {
    if (frame === POWER_ON) {
      this.#engine.startGame(game, NO_KEYS);
      return null;
    }
    const { keys, passes } = this.inputAt(frame);
    return this.#engine.mainLoop(game, keys, passes);
  }

  #playFrame(game: Game, frame: number): Ending | null {
    if (frame === this.#keyframes.length * KEYFRAME_INTERVAL) this.#keyframes.push(takeSnapshot(game));
    this.prepare(game, frame);
    return this.run(game, frame);
  }

  /** Brings the cursor to the start of a frame. */
  #seekTo(frame: number): Game {
    const keyframe = Math.min(Math.floor(frame / KEYFRAME_INTERVAL), this.#keyframes.length - 1);
    const next = keyframe < 0 ? POWER_ON : keyframe * KEYFRAME_INTERVAL;
    if (!this.#cursor || this.#cursor.next > frame || this.#cursor.next < next) {
      const game =
        keyframe < 0
          ? this.#engine.powerOn(this.world, this.#heading.seed)
          : restoreSnapshot(this.world, this.#keyframes[keyframe]);
      this.#cursor = { game, next };
    }
    while (this.#cursor.next < frame) this.#playFrame(this.#cursor.game, this.#cursor.next++);
    return this.#cursor.game;
  }

  /** The last step that starts at or before a frame, which passes over any that have no frames. */
  #stepAt(frame: number): number {
    let [low, high] = [0, this.#starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.#starts[middle] <= frame) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  checkFrame(frame: number): void {
    if (Number.isInteger(frame) && frame >= POWER_ON && frame < this.#length) return;
    throw new RangeError(
      `There is no frame ${frame}: this flight has ${this.#length} frames, counting from 0.`,
    );
  }
}

/** For how many frames two flights are sure to be given the same input. */
function framesInCommon(ours: readonly Step[], theirs: readonly Step[]): number {
  const inputOf = ({ keys, passes, set }: Step): string => JSON.stringify([keys, passes, set]);
  let frames = 0;
  for (const [index, step] of ours.entries()) {
    const other = theirs[index];
    if (!other || inputOf(step) !== inputOf(other)) break;
    frames += Math.min(step.frames, other.frames);
    if (step.frames !== other.frames) break;
  }
  return frames;
}

function continues(last: Step, next: Step): boolean {
  return (
    !next.set &&
    (last.passes ?? 1) === (next.passes ?? 1) &&
    String(last.keys ?? '') === String(next.keys ?? '')
  );
}
