// A world is twenty tables of bytes, in three layers that refer to each other by ID:
//
//   line ──► two points ──► a parent point … ──► an object, which is a place on the map
//
// x points east, y up and z north. A unit is a foot, and a cell is 256 units.

/** The twenty tables. A game only reads them; the few entries that change in play are copied into its state. */
export interface World {
  /** One entry: how many lines there are. */
  readonly numberOfLines: Uint8Array;
  /** The point at which each line starts. */
  readonly lineStartPointId: Uint8Array;
  /** The point at which each line ends. */
  readonly lineEndPointId: Uint8Array;
  /** How near, in units of 256 feet, both ends of a hidden line must come before it may appear. */
  readonly maxLineDistance: Uint8Array;
  /** What each point hangs from: an object if the entry is below 40, or else the point numbered 40 less. */
  readonly objectPoints: Uint8Array;
  /** The east digit of each point's offset from its parent, in the low four bits. */
  readonly xObjectPoint: Uint8Array;
  /** The upward digit of each point's offset from its parent, in the low four bits. */
  readonly yObjectPoint: Uint8Array;
  /** The north digit of each point's offset, and in the high four bits the power of two that scales all three. */
  readonly zObjectPoint: Uint8Array;
  /** The low byte of each object's distance east, in feet. */
  readonly xObjectLo: Uint8Array;
  /** The high byte of each object's distance east, in units of 256 feet. */
  readonly xObjectHi: Uint8Array;
  /** The low byte of each object's height, in feet. */
  readonly yObjectLo: Uint8Array;
  /** The high byte of each object's height. */
  readonly yObjectHi: Uint8Array;
  /** The low byte of each object's distance north, in feet. */
  readonly zObjectLo: Uint8Array;
  /** The high byte of each object's distance north, in units of 256 feet. */
  readonly zObjectHi: Uint8Array;
  /** How near the plane must be for an object's lines to show: along each compass axis, in units of 256 feet. */
  readonly maxObjDistance: Uint8Array;
  /** The eight places where each tree or hill (objects 6 to 9) can stand: how far east, in units of 256 feet. */
  readonly xGroupObjectHi: Uint8Array;
  /** The eight places where each tree or hill (objects 6 to 9) can stand: how far north, in units of 256 feet. */
  readonly zGroupObjectHi: Uint8Array;
  /** The low bytes of the bottom south-west corners of the seven boxes that decide crashes and stunts. */
  readonly skillZoneLo: Uint8Array;
  /** The high bytes of the bottom south-west corners of the seven boxes that decide crashes and stunts. */
  readonly skillZoneHi: Uint8Array;
  /** The sizes of the seven boxes along x, y and z, in fours of feet. */
  readonly skillZoneSize: Uint8Array;
}

export type TableName = keyof World;

/** Points 0 to 215 can be the ends of lines. The rest of the 256 hold anchors and the engine's own vectors. */
export const LINE_POINT_COUNT = 216;
export const POINT_COUNT = 256;
export const OBJECT_COUNT = 40;

/** Feet to a cell, the unit of viewing distances. */
export const CELL = 256;
