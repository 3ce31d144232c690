import type { JSX } from 'preact';
import { LINE_POINT_COUNT, OBJECT_COUNT } from '../../engine/game/index.ts';
import { boundsOf, middleOf, READY_SHAPES, type ShapeName, sparesOf } from '../../engine/world/index.ts';
import { Button } from '../kit/controls/Button.tsx';
import { Select } from '../kit/controls/Select.tsx';
import { formatCount } from '../kit/format.ts';
import { vec } from '../kit/vec.ts';
import { SiteMap } from './SiteMap.tsx';
import { add, building } from './session/building.ts';
import { showBench } from './session/show-bench.ts';
import { choicesIn, settled } from './session/subject.ts';
import { pick, work } from './session/work.ts';

/** A ready shape in an oblique view, in a square of side 1 about the origin. */
function sketch(shape: ShapeName): string {
  const flat = READY_SHAPES[shape].points.map(([x, y, z]) => vec(x + z * 0.55, -y - z * 0.22));
  const box = boundsOf(flat);
  const [middle, size] = [middleOf(box), Math.max(box.max.x - box.min.x, 1.4 * (box.max.y - box.min.y))];
  const spots = flat.map(({ x, y }) =>
    [x - middle.x, y - middle.y].map((along) => (along / size).toFixed(2)).join(' '),
  );
  return READY_SHAPES[shape].lines.map(([from, to]) => `M${spots[from]} ${spots[to]}`).join('');
}

function pickGuns(): void {
  pick({ feature: 'bullets' });
  showBench({ focus: true });
}

/** Something to work on: a new shape, or a feature of the world. */
export function Chooser(): JSX.Element {
  const { world } = work.value;
  const { lines, points, objects } = sparesOf(world);
  return (
    <section class="shop-chooser" aria-label="What to work on">
      <div>
        <h2>Build something</h2>
        <div class="shop-shapes">
          {(Object.keys(READY_SHAPES) as ShapeName[]).map((shape) => (
            <button key={shape} type="button" class="button" onClick={() => add(building(world, shape))}>
              <svg viewBox="-0.55 -0.4 1.1 0.8" aria-hidden="true">
                <path d={sketch(shape)} />
              </svg>
              <b>{shape[0].toUpperCase() + shape.slice(1)}</b>{' '}
              <small>{formatCount(READY_SHAPES[shape].lines.length, 'line')}</small>
            </button>
          ))}
        </div>
        <p class="shop-note shop-spares">
          Spare: <b>{lines.length}</b> of {world.numberOfLines[0]} lines, <b>{points.length}</b> of{' '}
          {LINE_POINT_COUNT} points, <b>{objects.length}</b> of {OBJECT_COUNT} objects
        </p>
      </div>
      <div>
        <h2>Or change what is there</h2>
        <div class="shop-row">
          <Select
            label="Feature"
            options={choicesIn(world).map(({ key, name }) => [key, name])}
            value={settled.value.feature.key}
            onChange={(feature) => pick({ feature })}
          />
          <Button onClick={pickGuns}>Guns’ range</Button>
        </div>
        <SiteMap />
      </div>
    </section>
  );
}
