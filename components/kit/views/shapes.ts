// What a Scene, Map, Chart or Canopy can draw over itself. A shape is plain data in the view's own coordinates.

import type { Tone } from '../tone.ts';
import { ORIGIN, plus, turned, type Vec, vec } from '../vec.ts';

export type Side = 'above' | 'below' | 'left' | 'right';

export interface Style {
  readonly tone?: Tone;
  /** Links the shape to prose and table rows with the same term. Several are separated by spaces. */
  readonly term?: string;
  /** Printed beside the shape, wherever there is room. Earlier shapes choose first. */
  readonly label?: string;
  /** Where the label would like to be. */
  readonly side?: Side;
  /** What the label points at, if not the shape's middle. */
  readonly labelAt?: Vec;
  readonly weight?: 'hair' | 'fine' | 'bold';
  readonly dashed?: boolean;
  readonly faint?: boolean;
  /** Called on a click or tap. Offer the keyboard another way to make the same choice. */
  readonly onPick?: () => void;
}

export interface Shape extends Style {
  readonly kind: 'path' | 'arrow' | 'area' | 'dot' | 'ring' | 'note' | 'solid';
  /** Each run is a chain of points to be joined up, or a face of a solid. */
  readonly runs: readonly (readonly Vec[])[];
}

/** Shapes, in drawing order. Lists may be nested and may have gaps, so `shown && dot(…)` is fine. */
export type ShapeList = readonly (Shape | ShapeList | false | undefined)[];

export function segment(from: Vec, to: Vec, style?: Style): Shape {
  return path([from, to], style);
}

export function path(points: readonly Vec[], style?: Style): Shape {
  return paths([points], style);
}

/** Many paths in one style, which costs far less than a shape for each. */
export function paths(runs: readonly (readonly Vec[])[], style?: Style): Shape {
  return { kind: 'path', runs, ...style };
}

export function arrow(from: Vec, to: Vec, style?: Style): Shape {
  return { kind: 'arrow', runs: [[from, to]], ...style };
}

/** A closed outline with a pale fill. */
export function area(corners: readonly Vec[], style?: Style): Shape {
  return { kind: 'area', runs: [corners], ...style };
}

export function dot(at: Vec, style?: Style): Shape {
  return { kind: 'dot', runs: [[at]], ...style };
}

export function ring(at: Vec, style?: Style): Shape {
  return { kind: 'ring', runs: [[at]], ...style };
}

/** A label with no mark. */
export function note(at: Vec, label: string, style?: Style): Shape {
  return { kind: 'note', runs: [[at]], label, ...style };
}

/** The twelve edges of a box that reaches `half` each way from its centre, turned by the game's angles if given. */
export function box(centre: Vec, half: Vec, style?: Style, rotation: Vec = ORIGIN): Shape {
  const corner = (x: number, y: number, z: number): Vec =>
    plus(centre, turned(vec(x * half.x, y * half.y, z * half.z), rotation));
  const edges = [-1, 1].flatMap((a) =>
    [-1, 1].flatMap((b) => [
      [corner(-1, a, b), corner(1, a, b)],
      [corner(a, -1, b), corner(a, 1, b)],
      [corner(a, b, -1), corner(a, b, 1)],
    ]),
  );
  return paths(edges, { weight: 'fine', labelAt: corner(1, 1, 1), ...style });
}

/** A level grid, `count` squares each way from its centre, to stand for the ground. */
export function grid(centre: Vec, spacing: number, count: number, style?: Style): Shape {
  const reach = spacing * count;
  const offsets = Array.from({ length: 2 * count + 1 }, (_, index) => index * spacing - reach);
  const lines = offsets.flatMap((offset) => [
    [plus(centre, vec(offset, 0, -reach)), plus(centre, vec(offset, 0, reach))],
    [plus(centre, vec(-reach, 0, offset)), plus(centre, vec(reach, 0, offset))],
  ]);
  return paths(lines, { tone: 'grey', weight: 'hair', faint: true, ...style });
}

export function flatten(shapes: ShapeList): Shape[] {
  return shapes.flatMap((item) => {
    if (!item) return [];
    return 'kind' in item ? [item] : flatten(item);
  });
}
