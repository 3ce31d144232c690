import { range } from 'd3-array';
import type { JSX } from 'preact';
import { type Vec, vec } from '../../kit/vec.ts';
import { Drawing } from '../../kit/views/Drawing.tsx';
import { Shapes } from '../../kit/views/Shapes.tsx';
import { note, path, paths, type ShapeList } from '../../kit/views/shapes.ts';

const RADIUS = 62;

/** Where a value is on the dial, at a share of its radius. */
export function onDial(value: number, out = 1): Vec {
  const angle = (2 * Math.PI * value) / 256;
  return vec(RADIUS * out * Math.sin(angle), -RADIUS * out * Math.cos(angle));
}

const FACE: ShapeList = [
  path(
    range(0, 257, 8).map((value) => onDial(value)),
    { tone: 'grey', weight: 'fine' },
  ),
  paths(
    range(0, 256, 16).map((value) => [onDial(value), onDial(value, value % 64 ? 0.95 : 0.88)]),
    { tone: 'grey', weight: 'fine' },
  ),
  (['above', 'right', 'below', 'left'] as const).map((side, quarter) =>
    note(onDial(64 * quarter, 0.92), String(64 * quarter), { tone: 'grey', side }),
  ),
];

/** A byte as a clock face, on which 255 is followed by 0. */
export function ByteDial({ label, shapes }: { label: string; shapes: ShapeList }): JSX.Element {
  return (
    <Drawing label={label} height={176}>
      {(size) => (
        <Shapes
          size={size}
          shapes={[FACE, shapes]}
          project={({ x, y }) => vec(size.width / 2 + x, size.height / 2 + y)}
        />
      )}
    </Drawing>
  );
}
