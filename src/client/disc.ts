// All that every page carries for the reader's own disc. The rest is fetched when there is one.

import { retryable } from '../../components/runtime/import-again.ts';
import { WORLD_KEY, withStorage } from '../../components/runtime/storage.ts';

type Panel = typeof import('../../components/disc/dialog.tsx');

const button = document.querySelector('#world-button');
const fetchPanel = retryable(() => import('../../components/disc/dialog.tsx'));

/** Fetches the panel and uses it. With nothing to use it for, it only brings back the stored world. */
async function withPanel(use?: (panel: Panel) => void): Promise<void> {
  button?.setAttribute('aria-busy', 'true');
  const panel = await fetchPanel().catch(() => undefined);
  button?.removeAttribute('aria-busy');
  const failure = document.querySelector<HTMLDialogElement>('#world-failure');
  if (panel) {
    failure?.close();
    panel.watchDisc();
    use?.(panel);
  } else if (use && failure) {
    (failure.querySelector('.primary') as HTMLElement).onclick = () => withPanel(use);
    if (!failure.open) failure.showModal();
  } else {
    button?.querySelector('span')?.replaceChildren('Disc not loaded');
  }
}

function restoreAnyDisc(): void {
  if (withStorage((storage) => storage.getItem(WORLD_KEY))) withPanel();
}

button?.addEventListener('click', () => withPanel((panel) => panel.showDiscDialog()));

addEventListener('dragover', (event) => {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
});

addEventListener('drop', (event) => {
  const files = [...(event.dataTransfer?.files ?? [])];
  // The lab takes files for itself, since they may be flights.
  if (files.length === 0 || event.defaultPrevented) return;
  event.preventDefault();
  withPanel((panel) => panel.offerDisc(...files));
});

// Another tab may load a disc, perhaps while this page waits in the back/forward cache.
addEventListener('storage', ({ key }) => key === WORLD_KEY && restoreAnyDisc());
addEventListener('pageshow', ({ persisted }) => persisted && restoreAnyDisc());
restoreAnyDisc();
