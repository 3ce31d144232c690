// The clock. It runs only while the reader is flying or watching a replay.

import { batch, effect, signal } from '@preact/signals';
import { createRef } from 'preact';
import { MAX_SCENARIO_FRAMES } from '../../../engine/files/scenario-schema.ts';
import { Pilot } from '../../kit/flying/pilot.ts';
import { formatFrame } from '../../kit/format.ts';
import { frameTime } from '../../kit/readings.ts';
import { createClock } from '../../runtime/clock.ts';
import { familyOf } from '../../runtime/shelf.ts';
import { endingAt, firstFrames, logFrame } from './log.ts';
import { cancelOpening, remember } from './opening.ts';
import { claimed, mode, moment, notice, session, tab, update } from './session.ts';

export const pilot = new Pilot();
/** As a multiple of the BBC Micro's own. */
export const pace = signal(1);

export const cockpit = createRef<HTMLDivElement>();

/** Points the keyboard at the game, so that Space fires and does not press the last button again. */
export function focusCockpit(): void {
  cockpit.current?.focus({ preventScroll: true });
  cockpit.current?.scrollIntoView({ block: 'nearest' });
}

/** Flies on from the frame on show. If anything came after it, or was compared with it, this is a retry. */
export function takeControls(): void {
  const { timeline, log, position, own, whatIf } = session.peek();
  const frames = position.frame + 1;
  const isBranch = frames < timeline.length || whatIf !== undefined;
  cancelOpening();
  batch(() => {
    if (isBranch) remember();
    const parent = own?.kept && familyOf(own.kept);
    const retry = parent && { label: { name: `Retry from ${formatFrame(position.frame)}`, parent } };
    update({
      timeline: isBranch ? timeline.branch(frames) : timeline,
      log: isBranch ? firstFrames(log, frames) : log,
      own: (isBranch && retry) || claimed(session.peek()),
      position: { frame: position.frame },
      name: undefined,
      whatIf: undefined,
    });
    notice.value = undefined;
    tab.value = 'map';
    mode.value = 'flying';
  });
}

export function pause(): void {
  mode.value = 'paused';
}

export function replayFlight(): void {
  const { timeline, position } = session.peek();
  update({ position: { frame: position.frame < timeline.length - 1 ? position.frame : 0 } });
  mode.value = 'replaying';
}

/** Flies one frame with the keys that are down. The end of a game pauses, as the next has already begun. */
export function flyFrame(): void {
  const { timeline, log } = session.peek();
  const frame = timeline.length;
  if (frame >= MAX_SCENARIO_FRAMES) {
    notice.value = { text: 'This flight is as long as a flight can be. Save it, and start another.' };
    pause();
    return;
  }
  const keys = pilot.sample();
  timeline.append({ frames: 1, ...(keys.length > 0 && { keys }) });
  for (const played of timeline.play(frame)) logFrame(log, played);
  update({ position: { frame } });
  if (endingAt(log, frame)) pause();
}

function replayFrame(): void {
  const { timeline, position } = session.peek();
  if (position.frame < timeline.length - 1) update({ position: { frame: position.frame + 1 } });
  else pause();
}

export function startClock(): void {
  effect(() => {
    if (mode.value === 'paused') {
      pilot.releaseAll();
      return;
    }
    const running = mode.value;
    const clock = createClock();
    let cancel: () => void;
    function wait(): void {
      cancel = clock(frameTime(moment.peek().game) / pace.peek(), tick);
    }
    function tick(): void {
      (running === 'flying' ? flyFrame : replayFrame)();
      if (mode.peek() === running) wait();
    }
    wait();
    return () => cancel();
  });
  addEventListener('blur', pause);
  document.addEventListener('visibilitychange', pause);
}
