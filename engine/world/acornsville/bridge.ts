// A suspension bridge, running east and west across the foot of the river:
//
//        ╱│╲       ╱│╲
//      ╱  │ ╲_____╱ │  ╲
//    ╱ _.─┼─────────┼─._ ╲
//   ─'    │         │    '─

import { type Edge, path, site, struts, type Zone } from '../compiler/shapes.ts';

const [X, Z] = [19232, 34560];
const [WEST, EAST, LENGTH] = [384, 1088, 1472];
const [DECK, TOWER] = [80, 192];

/** The lower river shares the bridge's object. */
export const atBridge = site(2, [X, 0, Z], 125);

/** The feet of the towers, where the lake's shores meet the river's banks. */
export const westFoot = atBridge(WEST, 0, 0);
export const eastFoot = atBridge(EAST, 0, 0);

export function bridge(): Edge[] {
  const [westEnd, eastEnd] = [atBridge(0, 0, 0), atBridge(LENGTH, 0, 0)];
  const [westTop, eastTop] = [atBridge(WEST, TOWER, 0), atBridge(EAST, TOWER, 0)];
  const sag = [atBridge(WEST + 224, DECK + 32, 0), atBridge(EAST - 224, DECK + 32, 0)];
  const road = [westEnd, atBridge(WEST, DECK, 0), atBridge(EAST, DECK, 0), eastEnd];
  const towers = [
    [westFoot, westTop],
    [eastFoot, eastTop],
  ];
  return [
    ...path(14, 80, road),
    ...struts(17, 80, towers),
    ...path(19, 40, [westEnd, westTop, ...sag, eastTop, eastEnd]),
  ];
}

/** The gaps under and over the deck, and then the solid that they are cut from. The cable does no harm. */
export const BRIDGE_ZONES: Zone[] = [
  [
    [X + WEST + 8, 0, Z - 32],
    [EAST - WEST - 16, DECK - 8, 64],
  ],
  [
    [X + WEST + 8, DECK + 8, Z - 32],
    [EAST - WEST - 16, TOWER - DECK - 8, 64],
  ],
  [
    [X + WEST - 128, 0, Z - 32],
    [EAST - WEST + 256, TOWER, 64],
  ],
];
