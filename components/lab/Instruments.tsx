import type { JSX } from 'preact';
import { CONTROL_TRAVEL, FULL_THROTTLE } from '../../engine/game/flight/controls.ts';
import { FULL_TANK } from '../../engine/game/flight/fuel.ts';
import type { Game } from '../../engine/game/game.ts';
import { ObjectId } from '../../engine/game/ids.ts';
import { wrap16 } from '../../engine/game/maths/numbers.ts';
import { RADAR_RANGE, updateRadarBlip } from '../../engine/game/theme/radar.ts';
import { AlienState, isEmpty, Slot } from '../../engine/game/theme/slots.ts';
import { copyGame } from '../../engine/replay/snapshot.ts';
import { formatCount, formatNumber } from '../kit/format.ts';
import { milesPerHour, planeOf } from '../kit/readings.ts';

/** The model's constants make sense if a frame is a sixteenth of a second. */
const FRAMES_PER_MINUTE = 16 * 60;

const degrees = (angle: number): number => Math.round((angle * 360) / 65536);
const percent = (value: number, whole: number): string => `${Math.round((100 * value) / whole)}%`;

function Dial({
  name,
  label,
  children,
}: {
  name: string;
  label: string;
  children: JSX.Element;
}): JSX.Element {
  return (
    <div class="lab-dial">
      <svg viewBox="-30 -30 60 60" role="img" aria-label={label}>
        {children}
      </svg>
      <span aria-hidden="true">{name}</span>
    </div>
  );
}

function Attitude({ game: { rotation } }: { game: Game }): JSX.Element {
  const [pitch, roll] = [rotation.x, rotation.z].map((angle) => degrees(wrap16(angle)));
  const isOver = Math.abs(pitch) > 90;
  const rise = isOver ? Math.sign(pitch) * 180 - pitch : pitch;
  return (
    <Dial
      name="Attitude"
      label={`Pitch ${formatCount(pitch, 'degree')}, roll ${formatCount(roll, 'degree')}`}
    >
      <g>
        <path
          class="ground"
          transform={`rotate(${(isOver ? 180 : 0) - roll})`}
          d={`M-50 ${rise * 0.6}H50V120H-50z`}
        />
        <path class="needle" d="M-18 0h11l7 5 7-5h11" />
      </g>
    </Dial>
  );
}

function Stick({ game }: { game: Game }): JSX.Element {
  const [elevator, rudder, aileron] = game.controlPosition;
  // Trimming takes the smallest movements, so the middle of the travel is stretched.
  const offset = (position: number): number =>
    Math.round(22 * Math.sign(position) * Math.sqrt(Math.abs(position) / CONTROL_TRAVEL.greatest));
  return (
    <Dial name="Stick" label={`Elevator ${elevator}, aileron ${aileron}, rudder ${rudder}`}>
      <g>
        <path class="rule" d="M-30 0H30M0-30V30" />
        <path class="needle" d={`M${offset(rudder) - 4} 26h8`} />
        <circle cx={offset(aileron)} cy={offset(elevator)} r="4" />
      </g>
    </Dial>
  );
}

/** Only the BBC Micro's screen remembers whether a blip is showing, so this asks the game's routine afresh. */
function Radar({ game }: { game: Game }): JSX.Element {
  const attacker = game.alienSlot[Slot.attacker];
  const isFlying = !isEmpty(attacker) && game.alienState[attacker] >= AlienState.flying;
  const scratch = copyGame(game);
  const runway = updateRadarBlip(scratch, ObjectId.runway);
  const alien = isFlying ? updateRadarBlip(scratch, ObjectId.attacker) : undefined;
  const words = runway.shown
    ? `runway ${runway.right} right and ${runway.ahead} ahead`
    : 'runway out of range';
  return (
    <Dial name="Radar" label={`Radar: ${words}${alien?.shown ? ', and an alien in the air' : ''}`}>
      <g>
        <path class="rule" d="M-4 0H4M0-4V4" />
        <circle class="rule" r={RADAR_RANGE.ahead} />
        {runway.shown && (
          <path
            class="needle"
            transform={`translate(${2 * runway.right} ${-runway.ahead}) rotate(${-degrees(game.rotation.y)})`}
            d="M0 2v-7"
          />
        )}
        {alien?.shown && <circle cx={2 * alien.right} cy={-alien.ahead} r="2.5" />}
      </g>
    </Dial>
  );
}

export function Instruments({ game }: { game: Game }): JSX.Element {
  const climb = Math.round(((game.velocity.y / 65536) * FRAMES_PER_MINUTE) / 10) * 10;
  const readings = [
    ['Airspeed', milesPerHour(game.velocityP.z), 'mph'],
    ['Height', formatNumber(planeOf(game).at.y), 'ft'],
    ['Climb', formatNumber(climb), 'ft/min'],
    ['Heading', `${degrees(game.rotation.y) % 360}°`],
    ['Thrust', percent(game.thrust, FULL_THROTTLE)],
    ['Fuel', percent(game.fuelLevel, FULL_TANK)],
    ['Score', formatNumber(10 * game.score)],
    ['Best', formatNumber(10 * game.highScore)],
  ];
  return (
    <div class="lab-instruments">
      <dl>
        {readings.map(([name, value, unit]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              {value} <small>{unit}</small>
            </dd>
          </div>
        ))}
      </dl>
      <Attitude game={game} />
      <Stick game={game} />
      <Radar game={game} />
    </div>
  );
}
