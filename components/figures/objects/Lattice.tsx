import type { JSX } from 'preact';
import { vec } from '../../kit/vec.ts';
import { tenth } from '../../kit/views/Mark.tsx';
import type { Projection } from '../../kit/views/Shapes.tsx';
import { MAX_DIGIT } from './experiments/offsets.ts';

interface Props {
  scales: readonly number[];
  /** The scale in use, whose grid is picked out. */
  current: number;
  /** How high the grid goes, in feet. */
  top: number;
  project: Projection;
}

/** Every place, north and up from the origin, that two digits can name. Each row of dots is one dashed line. */
export function Lattice({ scales, current, top, project }: Props): JSX.Element {
  const origin = project(vec(0, 0, 0));
  return (
    <g class="lattice">
      {scales.map((scale) => {
        const gap = project(vec(0, 0, 2 ** scale)).x - origin.x;
        const rows = Math.min(MAX_DIGIT, top >> scale) + 1;
        const row = (_: unknown, digit: number): string =>
          `M${tenth(origin.x)} ${tenth(origin.y - digit * gap)}h${tenth(MAX_DIGIT * gap + 0.5)}`;
        const isCurrent = scale === current;
        return (
          <path
            key={scale}
            class={isCurrent ? 'tone-purple' : 'tone-grey'}
            d={Array.from({ length: rows }, row).join('')}
            stroke-dasharray={`0 ${gap}`}
            stroke-width={Math.min(gap / 2.5, isCurrent ? 3.4 : 1.8)}
            opacity={isCurrent ? 0.9 : 0.55}
          />
        );
      })}
    </g>
  );
}
