import { setFullScreen } from './full-screen.ts';
import { type Tab, tab } from './session.ts';

/** Opens a panel, and brings it or a part of it into sight. On a phone it is below the cockpit. */
export async function revealPanel(name: Tab, part = '.lab-inspector'): Promise<void> {
  tab.value = name;
  await setFullScreen(false);
  requestAnimationFrame(() => {
    document.getElementById(`lab-tab-${name}`)?.focus({ preventScroll: true });
    document.querySelector(part)?.scrollIntoView();
  });
}
