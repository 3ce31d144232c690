// A game is a state, the world that it is played in, and a few notes that last for one frame. It does no I/O:
//
//   const game = powerOn(world, seed);
//   startGame(game, NO_KEYS);
//   mainLoop(game, new Set(['throttleUp']), 1);   // one frame; the picture is now in game.canopy

import type { Note } from './sound.ts';
import type { State } from './state.ts';
import type { World } from './tables.ts';

export interface Game extends State {
  readonly world: World;
  /** The lines that have joined the back of `linesToHide` since this frame began. */
  hiddenThisFrame: number[];
  /** What the original would have sounded or printed in this frame. */
  events: GameEvent[];
  /** This frame's sounds in full, for a synthesiser. Unlike `events`, they include the engine's. */
  sounds: Note[];
}

export type GameEvent =
  { readonly type: 'sound'; readonly id: number } | ({ readonly type: 'text' } & Printed);

/** Some text, and the cell in which it starts. */
export interface Printed {
  readonly column: number;
  readonly row: number;
  readonly text: string;
}

/** Prints over the view, on a grid of 20 columns by 32 rows. Text is not part of `canopy`. */
export function print(game: Game, column: number, row: number, text: string): void {
  game.events.push({ type: 'text', column, row, text });
}
