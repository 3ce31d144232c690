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
        centre={at}
        radius={RADIUS}
        plane={{ at, rotation }}
        height={270}
      />
    </>
  );
}
