// Where each of the original's routines and variables lies, under Mark Moxon's names.

import listed from './labels.json' with { type: 'json' };

export interface Label {
  readonly name: string;
  readonly start: number;
  /** The first address past it. */
  readonly end: number;
  /** True if it exists only before StartGame, in memory that is then used again. */
  readonly startUp?: boolean;
}

/** A stretch of code. A long routine has several, and those of two routines lie apart. */
export interface Piece extends Label {
  readonly part?: number;
  /** Where the routine is entered, if not at its start. */
  readonly entry?: number;
}

/** In order of address. They are all the code that there is, and none has data inside it. */
export const PIECES: readonly Piece[] = listed.routines;
export const VARIABLE_LABELS: readonly Label[] = listed.variables;
/** The bytes of the screen, the operating system and the hardware that instructions name. */
export const OUTSIDE_LABELS: readonly Label[] = [...listed.screen, ...listed.system];

export function piecesOf(routine: string): Piece[] {
  return PIECES.filter(({ name }) => name === routine);
}

export function entryOf(routine: string): number {
  const [{ start, entry = start }] = piecesOf(routine);
  return entry;
}

/** The labels that hold an address. Start-up code sees its own first, and the game never sees those at all. */
export function labelsAt<T extends Label>(labels: readonly T[], address: number, isStartUp = false): T[] {
  const holders = labels.filter(({ start, end }) => address >= start && address < end);
  const early = holders.filter(({ startUp }) => startUp);
  return isStartUp && early.length > 0 ? early : holders.filter(({ startUp }) => !startUp);
}

/** A routine's pieces, with those that follow on from each other joined. */
export function extentsOf(routine: string): Label[] {
  const extents: Label[] = [];
  for (const piece of piecesOf(routine)) {
    const joined = extents.at(-1)?.end === piece.start ? extents.pop() : undefined;
    extents.push({ ...piece, start: joined?.start ?? piece.start });
  }
  return extents;
}
