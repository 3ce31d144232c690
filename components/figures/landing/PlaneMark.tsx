import type { JSX } from 'preact';
import { ORIGIN, type Spot, type Vec, vec } from '../../kit/vec.ts';
import type { Size } from '../../kit/views/labels.ts';
import { Shapes } from '../../kit/views/Shapes.tsx';
import { spitfire } from '../../kit/views/spitfire.ts';

interface Props {
  /** In pixels, as is the wingspan. */
  at: Spot;
  wingspan: number;
  /** With no rotation, the plane is seen from behind. */
  rotation: Vec;
  wrecked: boolean;
  size: Size;
}

/** A little Spitfire on a chart, which keeps its shape whatever the axes' scales. */
export function PlaneMark({ at, wingspan, rotation, wrecked, size }: Props): JSX.Element {
  const plane = spitfire(ORIGIN, rotation, wingspan, { tone: wrecked ? 'red' : 'ink' });
  return <Shapes shapes={[plane]} size={size} project={({ x, y, z }) => vec(at.x + x, at.y - y, z)} />;
}
