import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hangsFromObject, parentPointOf } from '../../engine/game/index.ts';
import { AXES, lineEnds, linesOfPoint, pointOffset } from '../../engine/world/index.ts';
import { Button } from '../kit/controls/Button.tsx';
import { Select } from '../kit/controls/Select.tsx';
import { formatFeet, formatVector } from '../kit/format.ts';
import { minus } from '../kit/vec.ts';
import { Bits } from '../kit/views/Bits.tsx';
import { add, branching } from './session/building.ts';
import { pickedPoint, settled, subject } from './session/subject.ts';
import { edit, pick, shownWorld, work } from './session/work.ts';

const WAYS = { x: 'east', y: 'up', z: 'north' };

/** How the tables hold a point. */
function Stored({ point }: { point: number }): JSX.Element {
  const world = shownWorld.value;
  const { digits, scale } = pointOffset(world, point);
  return (
    <>
      <p class="shop-note">
        Stored as <b>{formatVector(digits)}</b> steps of <b>{formatFeet(2 ** scale)}</b> from{' '}
        <b>{hangsFromObject(world, point) ? 'the anchor' : `point ${parentPointOf(world, point)}`}</b>. A
        digit stops at 15, so going further takes a coarser grid or another parent.
      </p>
      <div class="shop-bits">
        {AXES.map((axis) => (
          <Bits
            key={axis}
            name={`${axis}ObjectPoint`}
            value={world[`${axis}ObjectPoint`][point]}
            meanings={[
              axis === 'z'
                ? { count: 4, meaning: `× ${2 ** scale}`, tone: 'blue' }
                : { count: 4, meaning: 'unused', tone: 'grey' },
              { count: 4, meaning: `${digits[axis]} ${WAYS[axis]}`, tone: 'orange' },
            ]}
          />
        ))}
      </div>
    </>
  );
}

interface JoinerProps {
  /** The points that could be joined to the picked one. */
  options: readonly (readonly [point: number, words: string])[];
  onJoin: (point: number) => void;
}

function Joiner({ options, onJoin }: JoinerProps): JSX.Element | null {
  const [wanted, setWanted] = useState<number>();
  if (options.length === 0) return null;
  const [other] = options.find(([id]) => id === wanted) ?? options[0];
  return (
    <div class="shop-row">
      <Button onClick={() => onJoin(other)}>Add a line to</Button>
      <Select label="The other end of a new line" options={options} value={other} onChange={setWanted} />
    </div>
  );
}

export function PointTools(): JSX.Element {
  const { world } = work.value;
  const { key } = settled.value.feature;
  const { points, anchor, hasOwnShape, isScenery } = subject.value;
  const point = pickedPoint.value;
  const options = [...points].map(
    ([id, at]) => [id, `Point ${id}, at ${formatVector(minus(at, anchor))}`] as const,
  );
  const joined = linesOfPoint(world, point).flatMap((line) => lineEnds(world, line));
  return (
    <section aria-label="Points">
      <h3>Points</h3>
      <Select label="Point" options={options} value={point} onChange={(id) => pick({ point: id })} />
      {isScenery ? (
        <>
          <div class="shop-row">
            <Button onClick={() => add(branching(world, key, point))}>Add a point</Button>
            <Button onClick={() => edit({ type: 'deletePoint', point })}>Delete the point</Button>
          </div>
          <Joiner
            options={options.filter(([id]) => !joined.includes(id))}
            onJoin={(to) => add({ type: 'addLine', feature: key, from: point, to })}
          />
        </>
      ) : (
        <p class="shop-note">
          {hasOwnShape
            ? 'The game knows an alien’s lines and points by their numbers, so they can be moved, but not added or deleted.'
            : 'The game builds the runway itself, to match the tarmac. You can move it on the map, but not reshape it.'}
        </p>
      )}
      {hasOwnShape && <Stored point={point} />}
    </section>
  );
}
