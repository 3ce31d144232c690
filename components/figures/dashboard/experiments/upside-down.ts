import type { Game } from '../../../../engine/game/index.ts';
import { DASHBOARD } from '../../../../engine/game/index.ts';
import { dashboardPicture, WHITE } from '../../../../engine/render/index.ts';
import { ACORNSVILLE } from '../../../../engine/world/index.ts';
import { toAngle } from '../../../kit/vec.ts';
import { flight } from '../../../runtime/flights.ts';
import { SOUTH_OF_THE_BRIDGE } from './aerobatics.ts';

/** The four pixels that hold the upside-down bar. */
export const BAR = { x: 52, row: 201, width: 4 } as const;

/** A plane that has rolled by some degrees: in a frame in which colour 1 is white, or else in the one after. */
export function rolledBy(degrees: number, isNextFrame: boolean): Game {
  const set = { ...SOUTH_OF_THE_BRIDGE, zRotation: toAngle(degrees) };
  const timeline = flight({ seed: 1, steps: [{ frames: 3, set }] }, ACORNSVILLE);
  const white = timeline.stateAt(0).palette[1] === WHITE ? 0 : 1;
  return timeline.stateAt(white + Number(isNextFrame));
}

/** The colours of the bar's pixels as they are in memory, before the palette. */
export function barOf({ dashboard }: Game): number[] {
  const start = (BAR.row - DASHBOARD.top) * DASHBOARD.width + BAR.x;
  return [...dashboardPicture({ dashboard, palette: [0, 1, 2, 3] }).subarray(start, start + BAR.width)];
}
