// Our own instrument panel: everything on the dashboard that does not move. It is laid out round the game's hands,
// and so comes out much like a wartime blind-flying panel.
//
//    fuel   airspeed    horizon   stick    climb       throttle
//           altimeter   compass   rudder   turn, slip  radar, lamps
//
// The game rubs out whatever lies in a hand's way, so every mark stands beyond the reach of its hand.

import { BARS, DIALS, GAUGE_FOOT, HORIZON_CENTRE, Indicator, STICK_CENTRE } from '../game/index.ts';
import type { Panel } from './dashboard.ts';
import { Engraver, type Place, type Rim } from './engraver.ts';

/** Something painted on a dial, so many pixels to the right of its pivot and rows above it. By default, a spot. */
type Paint = readonly [right: number, up: number, figure?: string];

interface Scale {
  /** Whose pivot it is drawn round. */
  readonly indicator: number;
  readonly size: Omit<Rim, keyof Place>;
  /** Each is on the line of the hand. Its tip follows an octagon, so equal steps are not equal angles. */
  readonly marks: readonly (readonly [value: number, ...Paint])[];
  readonly legends?: readonly Paint[];
}

const LOWER_DIAL = { across: 14, up: 23 };

// biome-ignore format: a scale's marks read best in rows
export const SCALES: Readonly<Record<string, Scale>> = {
  /** In degrees from north. */
  compass: { indicator: Indicator.compass, size: LOWER_DIAL, marks: [
    [0, 0, 17, 'N'], [45, 8, 14], [90, 10, 0, 'E'], [135, 8, -14],
    [180, 0, -17, 'S'], [225, -8, -14], [270, -10, 0, 'W'], [315, -8, 14],
  ] },
  /** In miles an hour. The figures count hundreds. */
  airspeed: { indicator: Indicator.airspeed, size: { across: 14, up: 20, squareness: 2.4 }, marks: [
    [50, -8, -13], [100, -11, -1, '1'], [150, -9, 10], [200, -3, 14, '2'],
    [250, 3, 15], [300, 9, 10, '3'], [350, 11, 0, '-'], [400, 7, -13, '4'],
  ] },
  /** In hundreds of feet for the long hand, and thousands for the short one. A thousand is really 1,024. */
  altimeter: { indicator: Indicator.longHand, size: { across: 15, up: 23, squareness: 2.6 }, marks: [
    [0, 0, 18, '0'], [1, 6, 17, '1'], [2, 12, 6, '2'], [3, 12, -6, '3'], [4, 6, -17, '4'],
    [5, 0, -18, '5'], [6, -6, -17, '6'], [7, -12, -6, '7'], [8, -12, 6, '8'], [9, -6, 17, '9'],
  ] },
  /** In thousands of feet a minute. */
  climb: { indicator: Indicator.verticalSpeed, size: { across: 13, up: 20, squareness: 2.3 }, marks: [
    [-4, 9, -11], [-3, 3, -16], [-2, -3, -15, '2'], [-1, -9, -11], [0, -10, 0, '0'],
    [1, -9, 11], [2, -3, 15, '2'], [3, 3, 16], [4, 9, 11],
  ], legends: [[8, 4, '+'], [8, -4, '-']] },
  /** In degrees a second to the right. A mark is two of a pilot's rates, of 3° a second each. */
  turn: { indicator: Indicator.turn, size: LOWER_DIAL, marks: [
    [-12, -11, -8], [-6, -6, -17], [0, 0, -19, '|'], [6, 6, -17], [12, 11, -8],
  ], legends: [[-9, 0, 'L'], [9, 0, 'R']] },
  /** In the units of `slipRate`. */
  slip: { indicator: Indicator.slip, size: LOWER_DIAL, marks: [
    [-15, -8, 14], [-7, -4, 18], [0, 0, 19, '|'], [7, 5, 17], [14, 8, 14],
  ] },
};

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
  for (const draw of [horizon, fuel, stick, rudder, throttle, radar, lamps]) draw(pen);
  return pen.panel;
}

function dial(pen: Engraver, { indicator, size, marks, legends = [] }: Scale): void {
  pen.ring({ ...DIALS[indicator], ...size });
  for (const [, ...mark] of marks) paint(pen, DIALS[indicator], mark);
  for (const legend of legends) paint(pen, DIALS[indicator], legend);
}

function paint(pen: Engraver, pivot: Place, [right, up, figure]: Paint): void {
  const place = { x: pivot.x + right, row: pivot.row - up };
  if (figure) pen.label(figure, place);
  else pen.spot(place, pivot);
}

/** A long mark at each side for level flight, and a mark for every 30° of bank. */
function horizon(pen: Engraver): void {
  const { x, row } = HORIZON_CENTRE;
  pen.ring({ x, row, across: 11, up: 18 });
  paint(pen, HORIZON_CENTRE, [0, 14, '|']);
  for (const side of [-1, 1]) {
    paint(pen, HORIZON_CENTRE, [9 * side, 0, '-']);
    paint(pen, HORIZON_CENTRE, [3 * side, 12]);
    paint(pen, HORIZON_CENTRE, [7 * side, 8]);
  }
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
const THROTTLE_MARKS = [125, 132, 140, 147, 155];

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
