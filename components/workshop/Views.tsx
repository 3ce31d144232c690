import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LINE_BUFFER_CAPACITY } from '../../engine/game/index.ts';
import { Slider } from '../kit/controls/Slider.tsx';
import { formatDegrees, formatNumber } from '../kit/format.ts';
import { facing, posed, survey } from '../kit/survey.ts';
import { Canopy } from '../kit/views/Canopy.tsx';
import { Scene } from '../kit/views/Scene.tsx';
import type { Viewpoint } from '../kit/views/Turntable.tsx';
import { Bytes } from './Bytes.tsx';
import { FlatView } from './FlatView.tsx';
import { outline } from './outline.ts';
import { sightOf, viewingDistance } from './session/flying.ts';
import { pickedLine, settled } from './session/subject.ts';
import { shownWorld, work } from './session/work.ts';

const FIRST_VIEW: Viewpoint = { yaw: 35, tilt: 12 };
/** The slider for distance doubles it every so many steps. */
const STEPS_TO_DOUBLE = 4;
const FURTHEST = 32_000;

/** The subject four ways. Turning it in three dimensions also takes the plane round it. */
export function Views(): JSX.Element {
  const [view, setView] = useState(FIRST_VIEW);
  const [steps, setSteps] = useState(0);
  const world = shownWorld.value;
  const { feature, middle, reach, isOnMap, hasOwnShape } = settled.value;
  const hint = hasOwnShape && <span>drag a point</span>;
  const sight = sightOf(work.value.world, settled.value);
  const distanceAt = (step: number): number =>
    Math.min(FURTHEST, viewingDistance(sight) * 2 ** (step / STEPS_TO_DOUBLE));
  const { game, strokes } = useMemo(
    () => survey(posed(world, facing(sight.middle, distanceAt(steps), view.yaw, -view.tilt))),
    [world, sight, steps, view],
  );
  const turn = ({ yaw, tilt }: Viewpoint): void => setView({ yaw, tilt: Math.max(0, Math.min(80, tilt)) });
  return (
    <div class="shop-views">
      <div>
        <h3>From above {hint}</h3>
        <FlatView up="z" label={`${feature.name} in plan, with north at the top`} />
      </div>
      <div>
        <h3>From the south {hint}</h3>
        <FlatView up="y" label={`${feature.name} in elevation, with east to the right`} />
      </div>
      <Bytes />
      <div>
        <h3>In three dimensions</h3>
        <Scene
          label={`${feature.name} in three dimensions`}
          shapes={outline()}
          centre={middle}
          radius={reach * 1.25}
          view={view}
          onTurn={turn}
          aspect={2}
        />
        <Slider
          label="Bearing"
          min={-180}
          max={180}
          value={view.yaw}
          format={formatDegrees}
          onChange={(yaw) => turn({ ...view, yaw })}
        />
      </div>
      <div class="shop-cockpit">
        <div class="shop-canopy">
          <h3>
            As the game draws it{' '}
            <span>{isOnMap ? `${strokes.length} of ${LINE_BUFFER_CAPACITY} lines` : 'only in play'}</span>
          </h3>
          <Canopy
            label={`The view from the cockpit, looking at ${sight.feature.name}`}
            screen={game}
            strokes={strokes}
            highlights={pickedLine.value === undefined ? [] : [{ line: pickedLine.value, tone: 'blue' }]}
          />
        </div>
        <Slider
          label="Distance"
          min={-6}
          max={24}
          value={steps}
          format={(step) => `${formatNumber(distanceAt(step))} ft`}
          onChange={setSteps}
        />
      </div>
    </div>
  );
}
