// Places from which a level plane has a good view of each kind of feature in our Acornsville.

export interface Viewpoint {
  readonly name: string;
  /** The key of the feature in view. */
  readonly feature: string;
  /** Feet east, feet north and feet up. */
  readonly x: number;
  readonly z: number;
  readonly height: number;
  /** Degrees clockwise from north. */
  readonly heading: number;
}

/** Flying straight on from `bridge` passes under the deck, and from `town` goes down the street. */
export const VIEWPOINTS = {
  runway: { name: 'The runway', feature: 'runway', x: 50917, z: 14500, height: 400, heading: 0 },
  bridge: { name: 'The bridge', feature: 'bridge', x: 19968, z: 31600, height: 40, heading: 0 },
  town: { name: 'The town', feature: 'town', x: 5400, z: 1248, height: 160, heading: 270 },
  skyline: { name: 'The skyline', feature: 'town', x: 3900, z: 4000, height: 320, heading: 220 },
  lake: { name: 'The lake', feature: 'lake', x: 21800, z: 11000, height: 2000, heading: 0 },
  river: { name: 'The river', feature: 'lower-river', x: 20000, z: 30000, height: 650, heading: 2 },
  tree: { name: 'The tree by the runway', feature: 'tree', x: 51216, z: 19900, height: 40, heading: 0 },
  hill: { name: 'A hill', feature: 'high-hill', x: 10240, z: 0, height: 250, heading: 0 },
  field: { name: 'A field', feature: 'field-29', x: 48200, z: 22500, height: 1000, heading: 0 },
} as const satisfies Record<string, Viewpoint>;
