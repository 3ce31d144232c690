// A shot is two parallel streaks, and each of their four ends is an object of its own. From above:
//
//     head  13 ●       ● 15
//              │   ▲   │          line 60 joins points 95 and 96
//              │ pilot │          line 61 joins points 97 and 98
//     tail  12 ●       ● 14

export interface TrailEnd {
  /** Holds its place on the map. */
  readonly object: number;
  /** Holds its place as the pilot sees it. */
  readonly point: number;
  /** Holds its velocity. This would be the object's anchor, but a lone point needs none. */
  readonly velocity: number;
}

export const LEFT_TAIL: TrailEnd = { object: 12, point: 95, velocity: 228 };
export const LEFT_HEAD: TrailEnd = { object: 13, point: 96, velocity: 229 };
export const RIGHT_TAIL: TrailEnd = { object: 14, point: 97, velocity: 230 };
export const RIGHT_HEAD: TrailEnd = { object: 15, point: 98, velocity: 231 };

export const TRAIL_ENDS: readonly TrailEnd[] = [LEFT_TAIL, LEFT_HEAD, RIGHT_TAIL, RIGHT_HEAD];

/** The two values of `firingStatus`. */
export const Shot = { none: 0, inTheAir: 9 } as const;

export function isTail(object: number): boolean {
  return object === LEFT_TAIL.object || object === RIGHT_TAIL.object;
}
