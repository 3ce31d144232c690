import type { JSX } from 'preact';
import { INSTRUMENTS } from '../../../engine/questions/index.ts';
import { PICTURE_SIZE } from '../../../engine/render/index.ts';

/** Each column of the dashboard, by one of its instruments, with a word for the upper one and for the lower. */
const COLUMNS = [
  ['airspeed', 'speed', 'height'],
  ['horizon', 'attitude', 'compass'],
  ['stick', 'stick', 'rudder'],
  ['verticalSpeed', 'climb', 'slip, turn'],
  ['radar', 'throttle', 'radar'],
] as const;

/** A legend to go under the screen, since the dashboard has no room for labels. */
export function DialNames(): JSX.Element {
  return (
    <div class="dial-names" aria-hidden="true">
      {COLUMNS.map(([name, upper, lower]) => {
        const [left, right] = INSTRUMENTS[name].box;
        return (
          <span key={name} style={{ left: `${(50 * (left + right + 1)) / PICTURE_SIZE}%` }}>
            {upper}
            <br />
            {lower}
          </span>
        );
      })}
    </div>
  );
}
