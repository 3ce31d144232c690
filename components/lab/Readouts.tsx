import type { JSX } from 'preact';
import type { Game } from '../../engine/game/index.ts';
import {
  AlienState,
  FULL_TANK,
  FULL_THROTTLE,
  isEmpty,
  ObjectId,
  Slot,
  updateRadarBlip,
  wrap16,
} from '../../engine/game/index.ts';
import { PIXEL_WIDTH } from '../../engine/render/index.ts';
import { copyGame } from '../../engine/replay/index.ts';
import { formatNumber, formatPercent } from '../kit/format.ts';
import { milesPerHour, planeOf } from '../kit/readings.ts';

/** The model's constants make sense if a frame is a sixteenth of a second. */
const FRAMES_PER_MINUTE = 16 * 60;

const degrees = (angle: number): number => Math.round((angle * 360) / 65536);

type Reading = [name: string, value: string, unit?: string];

/** Only the BBC Micro's screen remembers whether a blip is showing, so this asks the game's routine afresh. */
function radarReadings(game: Game): Reading[] {
  const attacker = game.alienSlot[Slot.attacker];
  const isFlying = !isEmpty(attacker) && game.alienState[attacker] >= AlienState.flying;
  const scratch = copyGame(game);
  function bearing(name: string, blip?: ReturnType<typeof updateRadarBlip>): Reading {
    if (!blip?.shown) return [name, '–'];
    const hour = Math.round((6 * Math.atan2(PIXEL_WIDTH * blip.right, blip.ahead)) / Math.PI);
    return [name, String(hour > 0 ? hour : hour + 12), 'o’clock'];
  }
  return [
    bearing('Runway', updateRadarBlip(scratch, ObjectId.runway)),
    bearing('Alien', isFlying ? updateRadarBlip(scratch, ObjectId.attacker) : undefined),
  ];
}

/** The dashboard in words, for those who cannot read a dial or see one. */
export function Readouts({ game }: { game: Game }): JSX.Element {
  const climb = Math.round(((game.velocity.y / 65536) * FRAMES_PER_MINUTE) / 10) * 10;
  const [elevator, rudder, aileron] = game.controlPosition;
  const readings: Reading[] = [
    ['Airspeed', formatNumber(milesPerHour(game.velocityP.z)), 'mph'],
    ['Height', formatNumber(planeOf(game).at.y), 'ft'],
    ['Climb', formatNumber(climb), 'fpm'],
    ['Heading', `${degrees(game.rotation.y) % 360}°`],
    ['Pitch', `${formatNumber(degrees(wrap16(game.rotation.x)))}°`],
    ['Roll', `${formatNumber(degrees(wrap16(game.rotation.z)))}°`],
    ['Elevator', formatNumber(elevator)],
    ['Aileron', formatNumber(aileron)],
    ['Rudder', formatNumber(rudder)],
    ['Thrust', formatPercent(game.thrust, FULL_THROTTLE)],
    ['Fuel', formatPercent(game.fuelLevel, FULL_TANK)],
    ...radarReadings(game),
    ['Score', formatNumber(10 * game.score)],
    ['Best', formatNumber(10 * game.highScore)],
  ];
  return (
    <dl class="lab-readouts">
      {readings.map(([name, value, unit]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            {value} <small>{unit}</small>
          </dd>
        </div>
      ))}
    </dl>
  );
}
