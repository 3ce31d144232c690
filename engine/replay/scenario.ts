import type { Ending, Game, World } from '../game/index.ts';
import { type Key, NO_KEYS } from '../game/index.ts';
import { UNEDITED } from './engine.ts';
import { applyChanges, type Changes } from './flat-state.ts';

/** A stretch of frames in which the inputs stay the same. */
export interface Step {
  readonly frames: number;
  /** The keys held. None, if left out. */
  readonly keys?: readonly Key[];
  /** How many times the idle loop runs in each frame. Once, if left out. */
  readonly passes?: number;
  /** Changes made to the state before the first of these frames. */
  readonly set?: Changes;
}

/** The record of a flight's inputs. With a world, it decides every bit of every frame. */
export interface Scenario {
  readonly seed: number;
  readonly steps: readonly Step[];
  readonly summary?: string;
  /** The checksum of the world that it was flown in. */
  readonly world?: string;
}

export interface PlayedFrame {
  readonly frame: number;
  /** The state at the end of the frame. It is the live game, so read it before asking for the next. */
  readonly game: Game;
  readonly ending: Ending | null;
}

export function countFrames({ steps }: Pick<Scenario, 'steps'>): number {
  return steps.reduce((total, { frames }) => total + frames, 0);
}

/** A game as it stands before frame 0. */
export function createGame(world: World, seed: number, engine = UNEDITED): Game {
  const game = engine.powerOn(world, seed);
  engine.startGame(game, NO_KEYS);
  return game;
}

/** Plays a scenario straight through, keeping nothing. To move about in one, use a Timeline. */
export function* replay(world: World, scenario: Scenario, engine = UNEDITED): Generator<PlayedFrame> {
  const game = createGame(world, scenario.seed, engine);
  let frame = 0;
  for (const { frames, keys, passes = 1, set } of scenario.steps) {
    if (set) applyChanges(game, set);
    const held = new Set(keys);
    for (let count = 0; count < frames; count++)
      yield { frame: frame++, game, ending: engine.mainLoop(game, held, passes) };
  }
}
