import type { State } from '../state.ts';

/** The bits of a point's entry in `pointStatus`. All but the last are set by ProjectPoint. */
export const PointStatus = {
  /** Its x and y are now pixels. */
  projected: 1,
  /** It was below the nose. */
  below: 4,
  /** It was left of the nose. */
  left: 8,
  /** It was at least 26.6° above or below. */
  farAboveOrBelow: 16,
  /** It was at least 45° to one side. */
  farToSide: 32,
  /** Its coordinates in the plane's frame have been worked out. */
  placed: 128,
} as const;

export function isPlaced(game: State, point: number): boolean {
  return (game.pointStatus[point] & PointStatus.placed) !== 0;
}

export function markPlaced(game: State, point: number): void {
  game.pointStatus[point] |= PointStatus.placed;
}

/** Makes the next line that needs this point work it out afresh. */
export function forgetPoint(game: State, point: number): void {
  game.pointStatus[point] = 0;
}
