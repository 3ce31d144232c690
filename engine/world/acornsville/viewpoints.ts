// Places from which a level plane has a good view of each kind of feature in our Acornsville:
//
//   { frames: 10, passes: 30, set: midAir(VIEWPOINTS.bridge) }

export interface Viewpoint {
  readonly name: string;
  /** The key of the feature in view. */
  readonly feature: string;
  /** East, up and north, in feet. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** Clockwise from north, with 65536 to the circle. */
  readonly heading: number;
}

// A plane left to itself holds only the four compass headings, so all the viewpoints face one of those.
const [NORTH, EAST, WEST] = [0, 16384, 49152];

/** Flying straight on from `bridge` passes under the deck, and from `town` goes down the street. */
export const VIEWPOINTS = {
  runway: { name: 'The runway', feature: 'runway', x: 50917, y: 400, z: 14500, heading: NORTH },
  bridge: { name: 'The bridge', feature: 'bridge', x: 19968, y: 40, z: 31400, heading: NORTH },
  town: { name: 'The town', feature: 'town', x: 5400, y: 160, z: 1248, heading: WEST },
  lake: { name: 'The lake', feature: 'lake', x: 22000, y: 1800, z: 12500, heading: NORTH },
  river: { name: 'The river', feature: 'middle-river', x: 19500, y: 800, z: 51700, heading: EAST },
  crossing: {
    name: 'The river at the bridge',
    feature: 'lower-river',
    x: 20000,
    y: 600,
    z: 29600,
    heading: NORTH,
  },
  tree: { name: 'The tree by the runway', feature: 'tree', x: 51180, y: 60, z: 19700, heading: NORTH },
  hill: { name: 'A hill', feature: 'high-hill', x: 10240, y: 200, z: 500, heading: NORTH },
  field: { name: 'A field', feature: 'field-29', x: 48200, y: 1100, z: 22000, heading: NORTH },
} as const satisfies Record<string, Viewpoint>;
