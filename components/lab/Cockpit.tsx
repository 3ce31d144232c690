import type { JSX, TargetedKeyboardEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { NO_KEYS } from '../../engine/game/keys.ts';
import { Button } from '../kit/controls/Button.tsx';
import { Instruments } from './Instruments.tsx';
import { Pad } from './Pad.tsx';
import { View } from './panels/View.tsx';
import { pause, pilot, takeControls } from './session/flying.ts';
import { endingAt } from './session/log.ts';
import { startFrom } from './session/opening.ts';
import { keyFor } from './session/pilot.ts';
import { FIRST_START, goTo, mode, moment, session } from './session/session.ts';
import { STARTS } from './session/starts.ts';

const ENDINGS = {
  crash: 'You crashed.',
  tooLate: 'An alien reached the town.',
  quit: 'The game was abandoned.',
};
/** Far enough back to pull out of most dives. */
const REWIND_FRAMES = 60;

/** The canopy, the instruments and the controls. It takes keys only while it has the focus and is being flown. */
export function Cockpit(): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const { timeline, log, position, start, id } = session.value;
  const { game } = moment.value;
  const isFlying = mode.value === 'flying';
  const ending = endingAt(log, position.frame);
  const isAtEnd = position.frame === timeline.length - 1;

  function fly(): void {
    element.current?.focus({ preventScroll: true });
    if (mode.peek() !== 'flying') takeControls();
  }
  function flyInView(): void {
    element.current?.scrollIntoView({ block: 'nearest' });
    fly();
  }

  function keyDown(event: TargetedKeyboardEvent<HTMLDivElement>): void {
    if (event.key === 'Escape') pause();
    if (event.target !== element.current) return;
    // A key that is let go during a chord may never be reported.
    if (event.ctrlKey || event.metaKey || event.altKey) {
      pilot.releaseAll();
      return;
    }
    const key = isFlying ? keyFor(event.key) : undefined;
    if (key) pilot.press(event.code, key);
    else if (event.key !== 'Enter') return;
    else if (!event.repeat) (isFlying ? pause : flyInView)();
    event.preventDefault();
  }

  function advice(): string {
    if (ending) return ENDINGS[ending];
    if (!isAtEnd) return 'Pick a line to ask why, or fly on from this frame.';
    if (start && (isFlying || !id)) return STARTS[start].advice;
    return isFlying ? 'Escape pauses.' : 'Pick a line to ask why, or fly on.';
  }

  return (
    <div
      ref={element}
      class={isFlying ? 'lab-cockpit flying' : 'lab-cockpit'}
      role="application"
      aria-label="Cockpit. Enter takes the controls, and Escape gives them up."
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the game's keys are taken only while this has the focus
      tabIndex={0}
      onKeyDown={keyDown}
      onKeyUp={(event) => pilot.release(event.code)}
      onFocusOut={({ relatedTarget }) => {
        pilot.releaseAll();
        if (mode.peek() === 'flying' && !element.current?.contains(relatedTarget as Node)) pause();
      }}
    >
      <View />
      <div class="lab-command">
        {ending ? (
          <Button primary onClick={() => goTo({ frame: Math.max(0, position.frame - REWIND_FRAMES) })}>
            Rewind
          </Button>
        ) : (
          <Button primary icon={isFlying ? 'pause' : 'play'} onClick={isFlying ? pause : flyInView}>
            {isFlying ? 'Pause' : isAtEnd ? 'Fly' : 'Fly from here'}
          </Button>
        )}
        {ending && <Button onClick={() => startFrom(start ?? FIRST_START)}>Start again</Button>}
        {ending && <Button onClick={flyInView}>Fly on</Button>}
        <p role="status">{advice()}</p>
      </div>
      <Instruments game={game} />
      <Pad
        game={game}
        held={position.frame < 0 ? NO_KEYS : timeline.inputAt(position.frame).keys}
        onTouch={() => ending || fly()}
      />
    </div>
  );
}
