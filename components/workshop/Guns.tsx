import type { JSX } from 'preact';
import { CELL, Line, START } from '../../engine/game/index.ts';
import { LONGEST_SHOT } from '../../engine/world/index.ts';
import { Slider } from '../kit/controls/Slider.tsx';
import { ORIGIN, plus, type Vec, vec } from '../kit/vec.ts';
import { MapView } from '../kit/views/MapView.tsx';
import { arrow, dot } from '../kit/views/shapes.ts';
import { Bytes } from './Bytes.tsx';
import { inFeet } from './in-feet.ts';
import { edit, work } from './session/work.ts';

/** So far north of the start of a game. */
function ahead(cells: number): Vec {
  return plus(START, vec(0, 0, cells * CELL));
}

/** The bench for the bullets, which have a range to change and nothing else. */
export function Guns(): JSX.Element {
  const { world, base } = work.value;
  const [was, cells] = [base, world].map(({ maxLineDistance }) => maxLineDistance[Line.leftTrail]);
  return (
    <>
      <h2>How far the guns reach</h2>
      <p class="shop-note">
        A shot ends when its trail is too far away to draw, so the range of the guns is one byte of the world.
        The price of a long range is a long wait, since they cannot fire again until the last shot has ended.
      </p>
      <Slider
        label="Guns’ range"
        tone="orange"
        min={1}
        max={LONGEST_SHOT}
        value={cells}
        format={inFeet}
        onChange={(to) => edit({ type: 'lineRange', lines: [Line.leftTrail], cells: to }, 'guns')}
      />
      <Bytes />
      <MapView
        label={`From the start of the runway, the guns reach ${inFeet(cells)}`}
        world={world}
        aspect={2.3}
        centre={ahead(LONGEST_SHOT / 2)}
        radius={0.66 * LONGEST_SHOT * CELL}
        plane={{ at: START, rotation: ORIGIN }}
        shapes={[
          arrow(START, ahead(cells), {
            tone: 'orange',
            label: inFeet(cells),
            labelAt: ahead(cells),
            side: 'right',
          }),
          was !== cells && dot(ahead(was), { tone: 'grey', label: `was ${inFeet(was)}`, side: 'left' }),
        ]}
      />
    </>
  );
}
