// The sound of a flight, for a reader who has turned it on. That choice is remembered.
//
//   useEffect(restoreSound, []);
//   <Toggle label="Sound" value={isSoundOn.value} onChange={turnSound} />
//   soundFrame(game);   // for each frame, as it is shown
//   hushFlight();       // on a pause or a jump

import { signal } from '@preact/signals';
import type { Game } from '../../engine/game/index.ts';
import { Conductor } from '../../engine/sound/index.ts';
import { hushSpeaker, playCommands, wakeSpeaker } from './speaker.ts';
import { retrieve, store } from './storage.ts';

const SOUND_KEY = 'inside-aviator:sound';

export const isSoundOn = signal(false);
let conductor = new Conductor();

export function soundFrame({ sounds }: Game): void {
  const isHeard = isSoundOn.peek() && playCommands(conductor.commandsFor(sounds));
  if (!isHeard) conductor = new Conductor();
}

export function hushFlight(): void {
  hushSpeaker();
  conductor = new Conductor();
}

/** If the speaker cannot be fetched, the switch goes back to off, so that turning it on tries again. */
async function wakeIfOn(): Promise<void> {
  if (isSoundOn.peek() && !(await wakeSpeaker())) isSoundOn.value = false;
}

export function turnSound(on: boolean): void {
  isSoundOn.value = on;
  store(SOUND_KEY, { version: 1, on });
  if (on) wakeIfOn();
  else hushFlight();
}

/** A browser lets no page sound before it is touched, so a remembered "on" takes effect at the first click or key. */
export function restoreSound(): void {
  const stored = retrieve(SOUND_KEY) as { version?: unknown; on?: unknown } | null | undefined;
  isSoundOn.value = stored?.version === 1 && stored.on === true;
  for (const gesture of ['pointerup', 'keydown']) addEventListener(gesture, wakeIfOn, true);
  document.addEventListener('visibilitychange', hushFlight);
}
