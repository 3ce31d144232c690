// Marks for the articles' pictures, as pieces of SVG. A picture is the canopy's size and, like it, black in either theme.

import { extent } from 'd3-array';
import { pixelsOf } from '../../components/kit/blank-game.ts';
import { type Spot, toAngle, turned, type Vec, vec } from '../../components/kit/vec.ts';
import type { LineStroke } from '../../engine/questions/index.ts';
import {
  PICTURE_SIZE,
  PIXEL_WIDTH,
  type Picture,
  picturePath,
  rowOf,
  WHITE,
} from '../../engine/render/index.ts';

export const WIDTH = PICTURE_SIZE * PIXEL_WIDTH;
export const HEIGHT = PICTURE_SIZE;

/** The dark theme's tones. A file of its own cannot read the style sheet. */
export const INK = {
  white: '#f4f2ec',
  grey: '#8b8e94',
  dim: '#3c4047',
  blue: '#72bbf2',
  orange: '#f7a65c',
  green: '#55d1a5',
  purple: '#e7a0d6',
  gold: '#e6d15f',
  red: '#ff938a',
} as const;

export type Marks = readonly (string | Marks)[];
export type Run = readonly Spot[];

export interface Area extends Spot {
  readonly width: number;
  readonly height: number;
}

function pathOf(runs: readonly Run[]): string {
  return runs.map((run) => `M${run.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(' ')}`).join('');
}

export function lines(runs: readonly Run[], colour: string, width = 1): string {
  return `<path d="${pathOf(runs)}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linejoin="round" stroke-linecap="round"/>`;
}

/** Closed outlines, faintly filled. */
export function faces(runs: readonly Run[], colour: string, width = 1): Marks {
  return runs.map(
    (run) =>
      `<path d="${pathOf([run])}z" fill="${colour}" fill-opacity=".14" stroke="${colour}" stroke-width="${width}" stroke-linejoin="round"/>`,
  );
}

export function dot({ x, y }: Spot, colour: string, radius = 2): string {
  return `<circle cx="${x.toFixed(1)}" cy="${y.toFixed(1)}" r="${radius}" fill="${colour}"/>`;
}

export function block({ x, y, width, height }: Area, colour: string): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="1" fill="${colour}"/>`;
}

/** The lit pixels of one of the engine's pictures, or those of one `physical` colour. */
export function pixels(picture: Picture, colour: string, physical?: number): string {
  return `<path transform="scale(${PIXEL_WIDTH} 1)" fill="none" stroke="${colour}" d="${picturePath(picture, physical)}"/>`;
}

export function strokes(drawn: readonly LineStroke[], colour: string): string {
  const picture = new Uint8Array(PICTURE_SIZE * PICTURE_SIZE);
  for (const { x, y } of drawn.flatMap(({ stroke }) => pixelsOf(stroke))) {
    picture[rowOf(y) * PICTURE_SIZE + x] = WHITE;
  }
  return pixels(picture, colour);
}

/** Scales marks about the top left corner, and then moves them. */
export function moved(marks: Marks, { x, y }: Spot, scale = 1): string {
  return `<g transform="translate(${x} ${y}) scale(${scale})">${joined(marks)}</g>`;
}

/** A parallel view, from `yaw` and `tilt` degrees, in which `points` just fill an area. */
export function viewFitting(
  points: readonly Vec[],
  area: Area,
  yaw: number,
  tilt: number,
): (point: Vec) => Spot {
  const seen = (point: Vec): Vec => turned(turned(point, vec(0, toAngle(yaw), 0)), vec(toAngle(tilt), 0, 0));
  const [left = 0, right = 0] = extent(points, (point) => seen(point).x);
  const [bottom = 0, top = 0] = extent(points, (point) => seen(point).y);
  const scale = Math.min(area.width / (right - left), area.height / (top - bottom));
  return (point) => ({
    x: area.x + area.width / 2 + scale * (seen(point).x - (left + right) / 2),
    y: area.y + area.height / 2 - scale * (seen(point).y - (bottom + top) / 2),
  });
}

function joined(marks: Marks): string {
  return marks.map((mark) => (typeof mark === 'string' ? mark : joined(mark))).join('');
}

export function svgOf(marks: Marks, width = WIDTH, height = HEIGHT): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"><rect width="${width}" height="${height}"/>${joined(marks)}</svg>`;
}
