import type { JSX } from 'preact';
import { planeOf } from '../../kit/readings.ts';
import { MapView } from '../../kit/views/MapView.tsx';
import { moment } from '../session/session.ts';

const RADIUS = 5000;

export function MapPanel(): JSX.Element {
  const { game } = moment.value;
  const { at, rotation } = planeOf(game);
  return (
    <>
      <ul class="lab-tips">
        <li>
          <b>The stick stays where you leave it.</b> Tap Climb and Dive, and watch the stick’s dial.
        </li>
        <li>
          <b>To roll,</b> hold for half a second: a tap springs back. To stop, tap the opposite way.
        </li>
        <li>
          <b>One shot for each press,</b> once the last has ended.
        </li>
      </ul>
      <MapView
        label="The plane from above, with north at the top"
        world={game.world}
        centre={at}
        radius={RADIUS}
        plane={{ at, rotation }}
        height={270}
      />
    </>
  );
}
