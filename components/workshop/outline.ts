import { dot, ring, type ShapeList, segment } from '../kit/views/shapes.ts';
import { pickedLine, pickedPoint, subject } from './session/subject.ts';
import { pick } from './session/work.ts';

/** The subject as every view of the bench draws it. */
export function outline(): ShapeList {
  const { edges, points, anchor, isOnMap } = subject.value;
  return [
    edges.map(({ line, ends }) =>
      segment(...ends, {
        ...(line === pickedLine.value && { tone: 'blue', weight: 'bold' }),
        onPick: () => pick({ line }),
      }),
    ),
    [...points].map(([id, at]) =>
      dot(at, {
        ...(id === pickedPoint.value ? { tone: 'orange', weight: 'bold' } : { weight: 'hair' }),
        onPick: () => pick({ point: id }),
      }),
    ),
    isOnMap && ring(anchor, { tone: 'grey', weight: 'fine', label: 'anchor', side: 'below' }),
  ];
}
