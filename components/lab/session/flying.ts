// The clock. It runs only while the reader is flying or watching a replay.

import { batch, effect, signal } from '@preact/signals';
import { createRef } from 'preact';
import { MAX_SCENARIO_FRAMES } from '../../../engine/files/index.ts';
import { countFrames } from '../../../engine/replay/index.ts';
import { Pilot } from '../../kit/flying/pilot.ts';
import { formatFrame } from '../../kit/format.ts';
import { frameTime } from '../../kit/readings.ts';
import { createClock } from '../../runtime/clock.ts';
import { familyOf } from '../../runtime/shelf.ts';
import { flyEdited } from './edits.ts';
import { isEdited } from './inside.ts';
import { endingAt, firstFrames, logFrame } from './log.ts';
import { cancelOpening, remember } from './opening.ts';
import {
  claimed,
  inputsOf,
  isAsEdited,
  isWholeFrame,
  mode,
  moment,
  notice,
  session,
  tab,
  update,
} from './session.ts';

export const pilot = new Pilot();
/** As a multiple of the BBC Micro's own. */
export const pace = signal(1);

export const cockpit = createRef<HTMLDivElement>();

/** Points the keyboard at the game, so that Space fires and does not press the last button again. */
export function focusCockpit(): void {
  cockpit.current?.focus({ preventScroll: true });
  // The picture and the pad must be in view. The readouts under them are not worth moving the page for.
  const needed = [...document.querySelectorAll('.lab-window, .lab-pad button')];
  const boxes = needed.map((part) => part.getBoundingClientRect());
  if (boxes.some(({ top, bottom }) => top < 0 || bottom > innerHeight))
    cockpit.current?.scrollIntoView({ block: 'nearest' });
}

/** Flies on from the frame on show. If anything came after it, or was compared with it, this is a retry. */
export function takeControls(): void {
  const current = session.peek();
  const { timeline, log, position, own, whatIf, fault } = current;
  if (fault && !isAsEdited(current)) {
    notice.value = { text: 'Mend the edits, or restore the original, before you fly.', isProblem: true };
    return;
  }
  // A flight keeps its first frame, which holds its start.
  const frame = Math.max(0, position.frame);
  const isBranch = frame + 1 < countFrames(inputsOf(current)) || whatIf !== undefined;
  cancelOpening();
  batch(() => {
    if (isBranch) remember();
    const parent = own?.kept && familyOf(own.kept);
    const retry = parent && { label: { name: `Retry from ${formatFrame(frame)}`, parent } };
    update({
      timeline: isBranch ? timeline.branch(frame + 1) : timeline,
      log: isBranch ? firstFrames(log, frame + 1) : log,
      own: (isBranch && retry) || claimed(current),
      position: { frame },
      name: undefined,
      whatIf: undefined,
      fault: undefined,
      inputs: undefined,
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
async function flyFrame(stopped: AbortSignal): Promise<void> {
  if (!isAsEdited(session.peek())) return;
  const { timeline, log } = session.peek();
  if (timeline.length >= MAX_SCENARIO_FRAMES) {
    notice.value = { text: 'This flight is as long as a flight can be. Save it, and start another.' };
    pause();
    return;
  }
  const keys = pilot.sample();
  const step = { frames: 1, ...(keys.length > 0 && { keys }) };
  if (isEdited(timeline)) await flyEdited(timeline, step, stopped);
  else timeline.append(step);

  const wasLast = log.heights.length - 1;
  for (const played of timeline.play(wasLast + 1)) logFrame(log, played);
  // While the sandbox was at work, the reader may have gone elsewhere.
  if (session.peek().timeline !== timeline) return;
  const { position } = session.peek();
  const frame = timeline.length - 1;
  update({ position: position.frame === wasLast && isWholeFrame(position) ? { frame } : position });
  if (session.peek().fault || (frame > wasLast && endingAt(log, frame))) pause();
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
    const stopping = new AbortController();
    let cancel: () => void;
    function wait(): void {
      cancel = clock(frameTime(moment.peek().game) / pace.peek(), tick);
    }
    async function tick(): Promise<void> {
      if (running === 'flying') await flyFrame(stopping.signal);
      else replayFrame();
      if (!stopping.signal.aborted) wait();
    }
    wait();
    return () => {
      stopping.abort();
      cancel();
    };
  });
  addEventListener('blur', pause);
  document.addEventListener('visibilitychange', pause);
}
