import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Toggle } from '../kit/controls/Toggle.tsx';
import { isSoundOn, restoreSound, turnSound } from '../runtime/flight-sound.ts';
import { isSpeakerLoading, speakerProblem } from '../runtime/speaker.ts';
import { cockpit } from './session/flying.ts';
import { notice } from './session/session.ts';
import { followWithSound } from './session/sound.ts';

function turn(on: boolean): void {
  turnSound(on);
  // Or else Space would work this switch, and not the guns.
  cockpit.current?.focus({ preventScroll: true });
}

/** The switch, and all that makes the lab heard. */
export function SoundToggle(): JSX.Element {
  useEffect(() => {
    restoreSound();
    return followWithSound();
  }, []);
  const problem = speakerProblem.value;
  useEffect(() => {
    if (!problem) return;
    notice.value = { text: problem, isProblem: true };
    return () => {
      if (notice.peek()?.text === problem) notice.value = undefined;
    };
  }, [problem]);
  return (
    <Toggle label={isSpeakerLoading.value ? 'Sound…' : 'Sound'} value={isSoundOn.value} onChange={turn} />
  );
}
