// The world for a fact that is the same in every world, so that the figure beside it may follow the reader's.
// A test works each such fact out again in another.

export { ACORNSVILLE as ANY_WORLD } from '../engine/world/index.ts';
