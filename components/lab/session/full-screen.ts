// The cockpit can fill the window by its style alone, which is all that an iPhone allows. Elsewhere it gets the screen too.

import { signal } from '@preact/signals';
import { cockpit } from './flying.ts';

export const isFullScreen = signal(false);

export async function setFullScreen(isOn: boolean): Promise<void> {
  isFullScreen.value = isOn;
  const change = isOn
    ? cockpit.current?.requestFullscreen?.()
    : document.fullscreenElement && document.exitFullscreen();
  await change?.catch(() => {});
}

export function followFullScreen(): void {
  document.addEventListener('fullscreenchange', () => {
    if (!document.fullscreenElement) isFullScreen.value = false;
  });
}
