import { range } from 'd3-array';

/** A gearing is in 128ths, so its chain has seven halvings. */
export const HALVINGS = 7;

/** The original's way to take `gearing` 128ths of `n`: a link for each bit of the gearing, lowest first. */
export function chainOf(gearing: number, n: number): { adds: boolean; total: number }[] {
  let total = 0;
  return range(HALVINGS).map((bit) => {
    const adds = ((gearing >> bit) & 1) === 1;
    total = (total + (adds ? n : 0)) >> 1;
    return { adds, total };
  });
}
