import { mainLoop, powerOn, startGame } from '../game/index.ts';

/** The three ways in to the game. A flight can be given those of an edited copy. */
export interface Engine {
  readonly powerOn: typeof powerOn;
  readonly startGame: typeof startGame;
  readonly mainLoop: typeof mainLoop;
}

export const UNEDITED: Engine = { powerOn, startGame, mainLoop };
