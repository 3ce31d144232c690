import { range } from 'd3-array';

/** A gearing is in 128ths, so its chain has seven halvings. */
export const HALVINGS = 7;

export interface Link {
  readonly adds: boolean;
  readonly total: number;
  /** Every bit that has been halved away so far, the latest first. The game does not keep them. */
  readonly lost: string;
}

/** The original's way to take `gearing` 128ths of `n`: a link for each bit of the gearing, lowest first. */
export function chainOf(gearing: number, n: number): Link[] {
  let total = 0;
  let lost = '';
  return range(HALVINGS).map((bit) => {
    const adds = ((gearing >> bit) & 1) === 1;
    if (adds) total += n;
    lost = (total & 1) + lost;
    total >>= 1;
    return { adds, total, lost };
  });
}
