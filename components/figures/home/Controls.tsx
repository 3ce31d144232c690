import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Game } from '../../../engine/game/index.ts';
import { isForTheGame, keyFor } from '../../kit/flying/keyboard.ts';
import { Pad } from '../../kit/flying/Pad.tsx';
import { Pilot } from '../../kit/flying/pilot.ts';
import { frameTime } from '../../kit/readings.ts';
import { useClock } from '../../runtime/clock.ts';
import { flyOn, type OwnFlight } from './own-flight.ts';

interface Props {
  own: OwnFlight;
  game: Game;
  /** The element that has the focus while the plane is flown. */
  cockpit: RefObject<HTMLElement>;
  onChange: (own: OwnFlight) => void;
  onPause: () => void;
  onResume: () => void;
}

/** The keys, the pad and the clock of the reader's own flight. They are fetched when the controls are taken. */
export function Controls({ own, game, cockpit, onChange, onPause, onResume }: Props): JSX.Element {
  const pilot = useMemo(() => new Pilot(), []);
  const { timeline, status } = own;
  const playing = status === 'flying';
  useClock(cockpit, { playing, showing: own, pause: frameTime(game) }, () =>
    onChange(flyOn(own, pilot.sample())),
  );

  useLayoutEffect(() => {
    if (!playing) return;
    cockpit.current?.focus({ preventScroll: true });
    cockpit.current?.scrollIntoView({ block: 'nearest' });
    function keyDown(event: KeyboardEvent): void {
      if (event.key === 'Escape') onPause();
      // A key that is let go during a chord may never be reported.
      const isChord = event.ctrlKey || event.metaKey || event.altKey;
      if (isChord) pilot.releaseAll();
      const key = !isChord && keyFor(event);
      if (!key || !cockpit.current || !isForTheGame(event, cockpit.current)) return;
      pilot.press(event.code, key);
      event.preventDefault();
    }
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('keydown', keyDown, { signal });
    addEventListener('keyup', ({ code }) => pilot.release(code), { signal });
    addEventListener('blur', onPause, { signal });
    return () => {
      listening.abort();
      pilot.releaseAll();
    };
  }, [playing]);

  return (
    <Pad pilot={pilot} game={game} held={timeline.inputAt(timeline.length - 1).keys} onTouch={onResume} />
  );
}
