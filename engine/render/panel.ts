// Our own instrument panel: everything on the dashboard that does not move. It is laid out round the game's hands,
// and so comes out much like a wartime blind-flying panel.
//
//    fuel   airspeed    horizon   stick    climb       throttle
//           altimeter   compass   rudder   turn, slip  radar, lamps
//
// The game rubs out whatever lies in a hand's way, so every mark stands beyond the reach of its hand.

import { BARS, DIALS, GAUGE_FOOT, HORIZON_CENTRE, Indicator, STICK_CENTRE } from '../game/index.ts';
import type { Panel } from './dashboard.ts';
import { beyond, Engraver, type Rim } from './engraver.ts';

/** A figure stands outside the rim beside its mark or, where the hand leaves room, inside it in the mark's place. */
type Mark = readonly [value: number, angle: number, figure?: string, side?: 'inside'];

interface Scale {
  /** Whose pivot it is drawn round. */
  readonly indicator: number;
  readonly size: Pick<Rim, 'across' | 'up'>;
  /** A hand's tip follows an octagon, so equal steps are not equal angles. */
  readonly marks: readonly Mark[];
}

const SMALL_DIAL = { across: 11, up: 20 };
const LARGE_DIAL = { across: 13, up: 23 };

// biome-ignore format: a scale's marks read best in rows
export const SCALES = {
  /** In degrees from north. */
  compass: { indicator: Indicator.compass, size: LARGE_DIAL, marks: [
    [0, 0, 'N', 'inside'], [45, 48], [90, 90, 'E', 'inside'], [135, 132],
    [180, 180, 'S', 'inside'], [225, 228], [270, 270, 'W', 'inside'], [315, 312],
  ] },
  /** In miles an hour. The figures count hundreds. */
  airspeed: { indicator: Indicator.airspeed, size: SMALL_DIAL, marks: [
    [50, 230], [100, 267, '1'], [150, 300], [200, 338, '2', 'inside'],
    [250, 22], [300, 57, '3'], [350, 90], [400, 130, '4'],
  ] },
  /** In hundreds of feet for the long hand, and thousands for the short one. A thousand is really 1,024. */
  altimeter: { indicator: Indicator.longHand, size: LARGE_DIAL, marks: [
    [0, 0, '0', 'inside'], [1, 36], [2, 76, '2'], [3, 104], [4, 144, '4'],
    [5, 180], [6, 216, '6'], [7, 256], [8, 284, '8'], [9, 324],
  ] },
  /** In thousands of feet a minute. */
  climb: { indicator: Indicator.verticalSpeed, size: SMALL_DIAL, marks: [
    [-4, 123, '4'], [-3, 162], [-2, 198, '2', 'inside'], [-1, 237], [0, 270],
    [1, 303], [2, 342, '2', 'inside'], [3, 18], [4, 57, '4'],
  ] },
  /** In degrees a second to the right. A mark is two of a pilot's rates, of 3° a second each. */
  turn: { indicator: Indicator.turn, size: LARGE_DIAL, marks: [
    [-12, 249], [-6, 216], [0, 180], [6, 144], [12, 111],
  ] },
  /** In the units of `slipRate`. */
  slip: { indicator: Indicator.slip, size: LARGE_DIAL, marks: [
    [-15, 311], [-7, 337], [0, 0], [7, 30], [14, 49],
  ] },
} as const satisfies Record<string, Scale>;

let drawn: Panel | undefined;

/** Our panel. It is drawn when first asked for and then shared, so copy it before changing it. */
export function ourPanel(): Panel {
  drawn ??= drawPanel();
  return drawn;
}

function drawPanel(): Panel {
  const pen = new Engraver();
  // The sill, which closes the bottom of the view.
  pen.level(160, 3, 156);
  for (const scale of Object.values(SCALES)) dial(pen, scale);
  for (const draw of [legends, horizon, fuel, stick, rudder, throttle, radar, lamps, screws]) draw(pen);
  return pen.panel;
}

function dial(pen: Engraver, { indicator, size, marks }: Scale): void {
  const rim = { ...DIALS[indicator], ...size };
  pen.ring(rim);
  for (const [, angle, figure, side] of marks) {
    if (side !== 'inside') mark(pen, rim, angle);
    if (figure)
      pen.label(figure, beyond(rim, angle, side === 'inside' ? -insideRoom(angle) : outsideRoom(angle)));
  }
}

/** Pixels this wide make a ragged job of a short slanting line, so a mark is a line only where it is straight. */
function mark(pen: Engraver, rim: Rim, angle: number): void {
  const offAxis = Math.abs(((angle + 45) % 90) - 45);
  if (offAxis > 5) pen.spot(beyond(rim, angle, isAtSide(angle) ? -3 : -4.5), rim);
  else pen.tick(rim, angle, angle % 180 === 0 ? 5 : 2);
}

/** The hands reach almost to the rim at the sides, but fall well short of it at the top and bottom. */
function isAtSide(angle: number): boolean {
  return Math.abs((angle % 180) - 90) < 35;
}

/** How far in from the rim a figure stands. It is wider than it is tall. */
function insideRoom(angle: number): number {
  return isAtSide(angle) ? 6 : 4.4;
}

function outsideRoom(angle: number): number {
  return isAtSide(angle) ? 7.7 : 6.4;
}

/** Which way is up on the climb dial, and which way is which on the turn and slip. */
function legends(pen: Engraver): void {
  pen.label('▲', { x: 113, row: 180 });
  pen.label('▼', { x: 113, row: 186 });
  pen.label('L', { x: 97, row: 228 });
  pen.label('R', { x: 115, row: 228 });
}

/** A long mark at each side for level flight, and a mark for every 30° of bank. */
function horizon(pen: Engraver): void {
  const rim = { ...HORIZON_CENTRE, across: 10, up: 18 };
  pen.ring(rim);
  for (const angle of [270, 90]) pen.tick(rim, angle, 6);
  for (const angle of [300, 330, 30, 60]) pen.spot(beyond(rim, angle, 4.5), rim);
  pen.tick(rim, 0, 5);
  pen.upright(rim.x, 165, 168);
}

/** A mark for each quarter of a tank. */
function fuel(pen: Engraver): void {
  const { x, row } = GAUGE_FOOT;
  for (let quarter = 0; quarter <= 4; quarter++) {
    pen.dot(x - 1, row - 16 * quarter);
    if (quarter % 2 === 0) pen.dot(x + 1, row - 16 * quarter);
  }
}

function stick(pen: Engraver): void {
  const { x, row } = STICK_CENTRE;
  pen.plate(x - 10, x + 10, 164, 234);
  for (const side of [-9, 9]) pen.dot(x + side, row);
  pen.upright(x, 165, 166);
  pen.upright(x, 232, 233);
}

function rudder(pen: Engraver): void {
  const { x } = BARS.rudder;
  pen.plate(x - 10, x + 10, 239, 255);
  for (const row of [240, 254]) pen.dot(x, row);
}

/** Closed, a quarter, half, three quarters and open. */
export const THROTTLE_MARKS = [125, 132, 140, 147, 155];

function throttle(pen: Engraver): void {
  for (const row of [163, 174]) pen.level(row, 125, 155);
  for (const x of THROTTLE_MARKS) pen.upright(x, 164, 165);
}

function radar(pen: Engraver): void {
  pen.plate(125, 155, 177, 237);
  for (const x of [126, 154]) pen.dot(x, 207);
  for (const row of [178, 236]) pen.dot(140, row);
}

/** The Theme, undercarriage, flaps and brakes. The game draws their sides, all but one. */
function lamps(pen: Engraver): void {
  for (const [letter, x] of Object.entries({ T: 2, U: 130, F: 140, B: 150 })) {
    for (const row of [241, 245]) pen.level(row, x - 1, x + 1);
    pen.label(letter, { x, row: 250 });
  }
  pen.upright(139, 242, 244);
}

function screws(pen: Engraver): void {
  for (const x of [41, 66]) for (const row of [206, 253]) pen.upright(x, row, row + 1);
}
