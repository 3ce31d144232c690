// The small picture in the preview of a line, point or object: a few short paths, since an article may hold dozens.

import type { Portrait } from '../../components/atlas/portrait.ts';
import type { Spot, Vec } from '../../components/kit/vec.ts';

export const THUMBNAIL = { width: 300, height: 110, margin: 8 } as const;

export interface Thumbnail {
  readonly setting: string;
  readonly subject: string;
  readonly spot?: Spot;
}

/** From the south-south-east, and a little above. */
function obliquely({ x, y, z }: Vec): Spot {
  return { x: 0.87 * x + 0.5 * z, y: 0.21 * x - 0.9 * y - 0.37 * z };
}

export function thumbnailOf({ edges, lit, spot }: Portrait): Thumbnail {
  // An anchor can be far from its shape, so it is left out when the shape is the subject.
  const marked = lit.length === 0 ? spot : undefined;
  const all = [...edges.flatMap(({ ends }) => ends), ...(marked ? [marked] : [])].map(obliquely);
  const [[left, right], [top, bottom]] = (['x', 'y'] as const).map((axis) => {
    const values = all.map((each) => each[axis]);
    return [Math.min(...values), Math.max(...values)];
  });
  const { width, height, margin } = THUMBNAIL;
  const scale = Math.min((width - 2 * margin) / (right - left || 1), (height - 2 * margin) / (bottom - top));
  function placed(point: Vec): Spot {
    const { x, y } = obliquely(point);
    return {
      x: Math.round(width / 2 + (x - (left + right) / 2) * scale),
      y: Math.round(height / 2 + (y - (top + bottom) / 2) * scale),
    };
  }
  function pathOf(isSubject: boolean): string {
    return edges
      .filter(({ line }) => lit.includes(line) === isSubject)
      .map(({ ends }) => `M${ends.map((end) => Object.values(placed(end)).join(' ')).join(' ')}`)
      .join('');
  }
  return { setting: pathOf(false), subject: pathOf(true), spot: marked && placed(marked) };
}
