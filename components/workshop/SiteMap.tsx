import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CELL, isGroup, type World } from '../../engine/game/index.ts';
import { memo } from '../../engine/memo.ts';
import type { WorldEdit } from '../../engine/world/index.ts';
import { objectPlaces } from '../../engine/world/index.ts';
import { Choice } from '../kit/controls/Choice.tsx';
import { formatNumber } from '../kit/format.ts';
import { plus, type Vec, vec } from '../kit/vec.ts';
import { MapView } from '../kit/views/MapView.tsx';
import { dot, paths, type ShapeList } from '../kit/views/shapes.ts';
import { Grip } from './Grip.tsx';
import { choicesIn, settled, subject, subjectIn } from './session/subject.ts';
import { edit, pick, preview, work } from './session/work.ts';

const WHOLE_MAP = { centre: vec(32768, 0, 32768), radius: 35000 };
/** Anything smaller would be lost on the whole map, and is marked with a dot. */
const SMALL = 400;
const NEARBY = 3500;

/** Every feature in every place where it stands, each picked by a click. */
const landmarks = memo(
  (world: World, except: string): ShapeList =>
    choicesIn(world).flatMap(({ key }) =>
      objectPlaces(world, subjectIn(world, key, 0).object).map((_, place) => {
        const { edges, middle, reach, isOnMap } = subjectIn(world, key, place);
        const style = { tone: 'grey', weight: 'fine', onPick: () => pick({ feature: key, place }) } as const;
        if (!isOnMap || `${key} ${place}` === except) return false;
        return [
          paths(
            edges.map(({ ends }) => ends),
            style,
          ),
          reach < SMALL && dot(middle, { ...style, weight: 'hair', faint: true }),
        ];
      }),
    ),
);

/** The map, on which a feature is picked and moved. */
export function SiteMap(): JSX.Element {
  const [zoom, setZoom] = useState('whole');
  const { feature, object, place, anchor, middle, reach, isOnMap } = settled.value;
  const { centre, radius } =
    zoom === 'whole' || !isOnMap ? WHOLE_MAP : { centre: middle, radius: Math.max(NEARBY, 2 * reach) };
  const moving = (by: Vec): WorldEdit => ({ type: 'moveObject', object, place, to: plus(anchor, by) });
  const step = zoom === 'whole' || isGroup(object) ? CELL : CELL / 8;
  return (
    <>
      <MapView
        label="The world from above. Pick a feature, and drag its ring to move it"
        aspect={1}
        centre={centre}
        radius={radius}
        shapes={[
          landmarks(work.value.world, `${feature.key} ${place}`),
          isOnMap &&
            paths(
              subject.value.edges.map(({ ends }) => ends),
              { tone: 'orange' },
            ),
        ]}
      >
        {({ project, pixelsPerFoot }) =>
          isOnMap && (
            <Grip
              at={project(subject.value.middle)}
              label={`${feature.name}, ${formatNumber(anchor.x)} feet east and ${formatNumber(anchor.z)} north`}
              onGrab={() =>
                ({ x, y }) =>
                  preview(moving(vec(x / pixelsPerFoot, 0, -y / pixelsPerFoot)))
                }
              onStep={({ x, y }) => edit(moving(vec(x * step, 0, -y * step)), `object ${object}`)}
            />
          )
        }
      </MapView>
      <Choice
        label="The map shows"
        hideLabel
        options={[
          ['whole', 'Whole map'],
          ['near', 'Nearby'],
        ]}
        value={zoom}
        onChange={setZoom}
      />
      <p class="shop-note">Pick a feature on the map, and drag its ring to move it.</p>
    </>
  );
}
