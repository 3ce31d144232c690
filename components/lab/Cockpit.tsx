import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { NO_KEYS } from '../../engine/game/keys.ts';
import { Button } from '../kit/controls/Button.tsx';
import { isForTheGame, keyFor } from '../kit/flying/keyboard.ts';
import { Pad } from '../kit/flying/Pad.tsx';
import { Instruments } from './Instruments.tsx';
import { View } from './panels/View.tsx';
import { SoundToggle } from './SoundToggle.tsx';
import { cockpit, focusCockpit, pause, pilot, takeControls } from './session/flying.ts';
import { endingAt } from './session/log.ts';
import { startFrom } from './session/opening.ts';
import { FIRST_START, goTo, mode, moment, session } from './session/session.ts';
import { startIn } from './session/starts.ts';

const ENDINGS = {
  crash: 'You crashed.',
  tooLate: 'An alien reached the town.',
  quit: 'The game was abandoned.',
};
/** Far enough back to pull out of most dives. */
const REWIND_FRAMES = 60;

function fly(): void {
  cockpit.current?.focus({ preventScroll: true });
  if (mode.peek() !== 'flying') takeControls();
}

function flyInView(): void {
  focusCockpit();
  fly();
}

/** Any of the game's keys takes the controls, as touching its button does. */
function keyDown(event: KeyboardEvent): void {
  if (event.key === 'Escape') pause();
  if (event.defaultPrevented || !cockpit.current || !isForTheGame(event, cockpit.current)) return;
  // A key that is let go during a chord may never be reported.
  if (event.ctrlKey || event.metaKey || event.altKey) {
    pilot.releaseAll();
    return;
  }
  const { log, position } = session.peek();
  const isFlying = mode.peek() === 'flying';
  const key = keyFor(event);
  if (key) {
    // Shift alone may be the start of Shift+Tab.
    if (!isFlying && !event.repeat && event.key !== 'Shift' && !endingAt(log, position.frame)) fly();
    if (mode.peek() === 'flying') pilot.press(event.code, key);
  } else if (event.key !== 'Enter' || event.target !== cockpit.current) return;
  else if (!event.repeat) (isFlying ? pause : flyInView)();
  event.preventDefault();
}

/** The canopy, the instruments and the controls. */
export function Cockpit(): JSX.Element {
  const { timeline, log, position, start, own } = session.value;
  const { game } = moment.value;
  const isFlying = mode.value === 'flying';
  const ending = endingAt(log, position.frame);
  const isAtEnd = position.frame === timeline.length - 1;

  useEffect(() => {
    document.addEventListener('keydown', keyDown);
    return () => document.removeEventListener('keydown', keyDown);
  }, []);

  function rewind(): void {
    goTo({ frame: Math.max(0, position.frame - REWIND_FRAMES) });
    focusCockpit();
  }
  function startAgain(): void {
    startFrom(start ?? FIRST_START);
    focusCockpit();
  }

  function advice(): string {
    if (ending) return ENDINGS[ending];
    if (!isAtEnd) return 'Pick a line to ask why, or fly on from this frame.';
    if (start && (isFlying || !own)) return startIn(timeline.world, start).advice;
    return isFlying ? 'Escape pauses.' : 'Pick a line to ask why, or fly on.';
  }

  return (
    <div
      ref={cockpit}
      class={isFlying ? 'lab-cockpit flying' : 'lab-cockpit'}
      role="application"
      aria-label="Cockpit. Enter takes the controls, and Escape gives them up."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it holds the focus while the plane is flown
      tabIndex={0}
      onKeyUp={(event) => pilot.release(event.code)}
      onFocusOut={({ relatedTarget }) => {
        pilot.releaseAll();
        if (mode.peek() === 'flying' && !cockpit.current?.contains(relatedTarget as Node)) pause();
      }}
    >
      <View />
      <div class="lab-command">
        {ending ? (
          <Button primary onClick={rewind}>
            Rewind
          </Button>
        ) : (
          <Button primary icon={isFlying ? 'pause' : 'play'} onClick={isFlying ? pause : flyInView}>
            {isFlying ? 'Pause' : isAtEnd ? 'Fly' : 'Fly from here'}
          </Button>
        )}
        {ending && <Button onClick={startAgain}>Start again</Button>}
        {ending && <Button onClick={flyInView}>Fly on</Button>}
        <SoundToggle />
        <p role="status">{advice()}</p>
      </div>
      <Instruments game={game} />
      <Pad
        pilot={pilot}
        game={game}
        held={position.frame < 0 ? NO_KEYS : timeline.inputAt(position.frame).keys}
        onTouch={() => ending || fly()}
      />
    </div>
  );
}
