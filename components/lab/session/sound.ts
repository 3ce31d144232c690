// The flight is heard only while it runs forwards, frame by frame.

import { effect } from '@preact/signals';
import { hushFlight, soundFrame } from '../../runtime/flight-sound.ts';
import { endingAt } from './log.ts';
import { mode, moment, session } from './session.ts';

/** Returns a function that stops it. */
export function followWithSound(): () => void {
  let shown = session.peek().position.frame;
  // The end of a game pauses the lab, but a crash must be left to ring.
  let isRinging = false;
  return effect(() => {
    const { log, position } = session.value;
    const { frame } = position;
    const isRunning = mode.value !== 'paused';
    if (isRunning && frame === shown + 1) {
      soundFrame(moment.peek().game);
      isRinging = endingAt(log, frame) === 'crash';
    } else if (frame !== shown || !(isRunning || isRinging)) {
      hushFlight();
      isRinging = false;
    }
    shown = frame;
  });
}
