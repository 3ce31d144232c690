// Finds each label a place beside its shape where it covers no other label or leader line, and as few marks as may be.

import { extent, sort } from 'd3-array';
import { clamp, type Spot } from '../vec.ts';
import type { Side } from './shapes.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface LabelRequest {
  readonly at: Spot;
  readonly text: string;
  readonly side?: Side;
}

/** The middle and extent of some text. */
export interface TextBox extends Spot, Size {}

/** A label that had to go far from its shape needs a leader line. */
export interface PlacedLabel extends TextBox {
  readonly far: boolean;
}

// Text cannot be measured while the site is being built, so its size is estimated.
const LETTER_WIDTH = 6.5;
const LINE_HEIGHT = 16;
const GAPS = [8, 24, 44];

const SIDES: Record<Side, Spot> = {
  above: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  below: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};
const CORNERS = [-1, 1].flatMap((y) => [1, -1].map((x) => ({ x, y })));
const WAYS = [...Object.values(SIDES), ...CORNERS];

function overlaps(a: TextBox, b: Spot, { width, height }: Size): boolean {
  return Math.abs(a.x - b.x) * 2 < a.width + width && Math.abs(a.y - b.y) * 2 < a.height + height;
}

/** The places that a label could take, best first. */
function candidates({ at, text, side = 'above' }: LabelRequest, view: Size): PlacedLabel[] {
  const [width, height] = [text.length * LETTER_WIDTH + 4, LINE_HEIGHT];
  const wish = SIDES[side];
  const ways = sort(WAYS, ({ x, y }) => -(x * wish.x + y * wish.y) / Math.hypot(x, y));
  return GAPS.flatMap((gap) =>
    ways.map((way) => {
      const reach = gap / Math.hypot(way.x, way.y);
      const x = clamp(at.x + way.x * (reach + width / 2), width / 2 + 3, view.width - width / 2 - 3);
      const y = clamp(at.y + way.y * (reach + height / 2), height / 2 + 3, view.height - height / 2 - 3);
      return { x, y, width, height, far: gap > GAPS[0] };
    }),
  );
}

/** Where a leader line from `at` meets its label. */
export function leaderEnd(at: Spot, { x, y, width, height }: TextBox): Spot {
  return { x: clamp(at.x, x - width / 2, x + width / 2), y: clamp(at.y, y - height / 2, y + height / 2) };
}

function spotsOnLeader(at: Spot, label: PlacedLabel): Spot[] {
  const { x, y } = leaderEnd(at, label);
  const shares = label.far ? [0, 0.2, 0.4, 0.6, 0.8, 1] : [];
  return shares.map((share) => ({ x: at.x + (x - at.x) * share, y: at.y + (y - at.y) * share }));
}

/** The marks that any of a label's places could cover. A map has thousands, and nearly all are far away. */
function marksAmong(options: readonly PlacedLabel[], marks: readonly Spot[], markSize: Size): Spot[] {
  const [left = 0, right = 0] = extent(options, ({ x }) => x);
  const [top = 0, bottom = 0] = extent(options, ({ y }) => y);
  const { width, height } = options[0];
  const all = {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left + width,
    height: bottom - top + height,
  };
  return marks.filter((mark) => overlaps(all, mark, markSize));
}

/** Places the labels in order. `marks` are spots on the shapes, which labels avoid if they can. `taken` is other text. */
export function placeLabels(
  requests: readonly LabelRequest[],
  marks: readonly Spot[],
  view: Size,
  taken: readonly TextBox[] = [],
): PlacedLabel[] {
  const placed: PlacedLabel[] = [];
  const leaders: Spot[] = [];
  const markSize = { width: 4, height: 2 };
  for (const request of requests) {
    const options = candidates(request, view);
    const nearby = marksAmong(options, marks, markSize);
    const others = [...taken, ...placed];
    let best = { option: options[0], cost: Infinity };
    // A place costs at least its rank, so the search can stop once one costs less than the next rank.
    for (let rank = 0; rank < Math.min(options.length, best.cost); rank++) {
      const option = options[rank];
      const labelsCovered = others.filter((other) => overlaps(option, other, other)).length;
      const isCrossed =
        leaders.some((spot) => overlaps(option, spot, markSize)) ||
        spotsOnLeader(request.at, option).some((spot) =>
          others.some((other) => overlaps(other, spot, markSize)),
        );
      const marksCovered = nearby.filter((mark) => overlaps(option, mark, markSize)).length;
      const cost = labelsCovered * 1000 + (isCrossed ? 100 : 0) + Math.min(marksCovered, 4) * 7 + rank;
      if (cost < best.cost) best = { option, cost };
    }
    placed.push(best.option);
    leaders.push(...spotsOnLeader(request.at, best.option));
  }
  return placed;
}
