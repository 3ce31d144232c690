import type { JSX, TargetedPointerEvent } from 'preact';
import type { Game, Key } from '../../../engine/game/index.ts';
import type { Pilot } from './pilot.ts';
import './pad.css';

/** Each button's name, and the keys that do the same, so that the pad is also the legend. */
const BUTTONS: readonly (readonly [key: Key, name: string, keys: string])[] = [
  ['rudderLeft', 'Yaw left', 'A'],
  ['dive', 'Dive', '↑ or L'],
  ['rudderRight', 'Yaw right', '+'],
  ['rollLeft', 'Roll left', '← or S'],
  ['climb', 'Climb', '↓ or <'],
  ['rollRight', 'Roll right', '→ or D'],
  ['throttleDown', 'Slower', 'W'],
  ['throttleUp', 'Faster', 'E'],
  ['fire', 'Fire', 'Space'],
  ['engine', 'Engine', 'T'],
  ['undercarriage', 'Wheels', 'U'],
  ['flaps', 'Flaps', 'F'],
  ['brakes', 'Brakes', 'B'],
  ['sights', 'Sights', 'I'],
];

function lampOf(game: Game, key: Key): number | undefined {
  const lamps: Partial<Record<Key, number>> = {
    engine: game.engineStatus,
    undercarriage: game.ucStatus,
    flaps: game.flapsStatus,
    brakes: game.brakesStatus,
    sights: game.gunSights >> 7,
  };
  return lamps[key];
}

interface Props {
  pilot: Pilot;
  game: Game;
  /** The keys of the frame on show. */
  held: ReadonlySet<Key>;
  /** Called before any press, to take the controls. */
  onTouch: () => void;
}

/** The controls for fingers, any number at once. The keyboard has the keys themselves, so Tab passes these by. */
export function Pad({ pilot, game, held, onTouch }: Props): JSX.Element {
  function press(source: number | string, key: Key): void {
    onTouch();
    pilot.press(source, key);
  }
  function release({ pointerId }: TargetedPointerEvent<HTMLElement>): void {
    pilot.release(pointerId);
  }
  return (
    <div class="lab-pad">
      {BUTTONS.map(([key, name, keys]) => {
        const lamp = lampOf(game, key);
        return (
          <button
            key={key}
            type="button"
            tabIndex={-1}
            class={held.has(key) ? 'held' : undefined}
            style={{ gridArea: key }}
            aria-pressed={lamp === undefined ? undefined : lamp !== 0}
            onPointerDown={(event) => {
              event.currentTarget.setPointerCapture(event.pointerId);
              press(event.pointerId, key);
            }}
            onLostPointerCapture={release}
            onMouseDown={(event) => event.preventDefault()}
            onContextMenu={(event) => event.preventDefault()}
            onClick={(event) => {
              // A screen reader clicks without any pointer.
              if (event.detail !== 0 || ('pointerType' in event && event.pointerType)) return;
              press('click', key);
              pilot.release('click');
            }}
          >
            {name} <small>{keys}</small>
          </button>
        );
      })}
    </div>
  );
}
