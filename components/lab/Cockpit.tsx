import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { NO_KEYS } from '../../engine/game/index.ts';
import { countFrames } from '../../engine/replay/index.ts';
import { Button } from '../kit/controls/Button.tsx';
import { Range } from '../kit/controls/Range.tsx';
import { isForTheGame, keyFor } from '../kit/flying/keyboard.ts';
import { Pad } from '../kit/flying/Pad.tsx';
import { formatFrameLabel, formatFrameNumber } from '../kit/format.ts';
import { unkeptCount } from '../runtime/shelf.ts';
import { Advice } from './Advice.tsx';
import { Altered } from './Altered.tsx';
import { Guarded } from './Guarded.tsx';
import { View } from './panels/View.tsx';
import { Readouts } from './Readouts.tsx';
import { SoundToggle } from './SoundToggle.tsx';
import { cockpit, focusCockpit, pause, pilot, takeControls } from './session/flying.ts';
import { isFullScreen, setFullScreen } from './session/full-screen.ts';
import { endingAt } from './session/log.ts';
import { startFrom } from './session/opening.ts';
import { FIRST_START, goTo, mode, moment, session } from './session/session.ts';
import { startIn } from './session/starts.ts';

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
  if (event.key === 'Escape') {
    pause();
    setFullScreen(false);
  }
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

function FullScreenButton(): JSX.Element {
  const isOn = isFullScreen.value;
  function toggle(): void {
    setFullScreen(!isOn);
    focusCockpit();
  }
  return (
    <Button label={isOn ? 'Leave full screen' : 'Full screen'} onClick={toggle}>
      <svg viewBox="0 0 16 16" width="16" height="16" aria-hidden="true">
        <path
          d={isOn ? 'M1 6h5V1M10 1v5h5M15 10h-5v5M6 15v-5H1' : 'M1 6V1h5M10 1h5v5M15 10v5h-5M6 15H1v-5'}
        />
      </svg>
    </Button>
  );
}

/** The screen and the controls. */
export function Cockpit(): JSX.Element {
  const { timeline, log, position, start } = session.value;
  const { game } = moment.value;
  const isFlying = mode.value === 'flying';
  const ending = endingAt(log, position.frame);
  const isAtEnd = position.frame === timeline.length - 1;

  useEffect(() => {
    document.addEventListener('keydown', keyDown);
    return () => document.removeEventListener('keydown', keyDown);
  }, []);

  // The warning that a flight is not kept appears as it begins, and would push the pad out of the window.
  const isWarned = unkeptCount.value > 0;
  useEffect(() => {
    if (isWarned && mode.peek() === 'flying') focusCockpit();
  }, [isWarned]);

  function rewind(): void {
    // In a start's own frames, the scenery is still arriving.
    const earliest = start ? countFrames(startIn(timeline.world, start).scenario) - 1 : 0;
    goTo({ frame: Math.max(earliest, position.frame - REWIND_FRAMES) });
    focusCockpit();
  }
  function startAgain(): void {
    startFrom(start ?? FIRST_START);
    focusCockpit();
  }

  return (
    <div
      ref={cockpit}
      class={['lab-cockpit', isFlying && 'flying', isFullScreen.value && 'full-screen']
        .filter(Boolean)
        .join(' ')}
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
      <div class="lab-deck">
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
          <SoundToggle />
          <FullScreenButton />
        </div>
        <div class="lab-window">
          <Altered />
          <div class="lab-screen">
            <Guarded>
              <View />
            </Guarded>
          </div>
          <div class="lab-rewind">
            <Range
              label="Rewind to"
              value={position.frame}
              min={0}
              max={timeline.length - 1}
              valueText={`${formatFrameNumber(position.frame)} of ${timeline.length - 1}`}
              onChange={(frame) => goTo({ frame })}
            />
            <span aria-hidden="true">{formatFrameLabel(position.frame)}</span>
          </div>
        </div>
        <Advice>
          {ending && (
            <>
              <Button onClick={startAgain}>Start again</Button>
              <Button onClick={flyInView}>Fly on</Button>
            </>
          )}
        </Advice>
        <Pad
          pilot={pilot}
          game={game}
          held={position.frame < 0 ? NO_KEYS : timeline.inputAt(position.frame).keys}
          onTouch={() => ending || fly()}
        />
        <Guarded>
          <Readouts game={game} />
        </Guarded>
      </div>
    </div>
  );
}
