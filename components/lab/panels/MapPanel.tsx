import type { JSX } from 'preact';
import { planeOf } from '../../game.ts';
import { MapView } from '../../views/MapView.tsx';
import { vec } from '../../views/vec.ts';
import { moment } from '../session.ts';

const RADIUS = 5000;

export function MapPanel(): JSX.Element {
  const { game } = moment.value;
  const { at, rotation } = planeOf(game);
  // The scenery repeats beyond the edge of the map.
  const onMap = vec(at.x & 0xffff, at.y, at.z & 0xffff);
  return (
    <>
      <ul class="lab-tips">
        <li>
          <b>The stick stays where you leave it.</b> Tap, don’t hold, and watch its dial.
        </li>
        <li>
          <b>To stop rolling,</b> tap the opposite way, which centres it.
        </li>
        <li>
          <b>One shot for each press,</b> once the last has ended.
        </li>
      </ul>
      <MapView
        label="The plane from above, with north at the top"
        world={game.world}
        centre={onMap}
        radius={RADIUS}
        plane={{ at: onMap, rotation }}
        height={270}
      />
    </>
  );
}
