// All that every page carries for the reader's own disc. The rest is fetched when there is one.

import { WORLD_KEY, withStorage } from '../../components/runtime/storage.ts';

type Dialog = typeof import('../../components/disc/dialog.tsx');

async function dialog(): Promise<Dialog> {
  const loaded = await import('../../components/disc/dialog.tsx');
  loaded.watchDisc();
  return loaded;
}

document
  .querySelector('#world-button')
  ?.addEventListener('click', async () => (await dialog()).showDiscDialog());

addEventListener('dragover', (event) => {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
});

addEventListener('drop', async (event) => {
  const file = event.dataTransfer?.files[0];
  // The lab takes files for itself, since they may be flights.
  if (!file || event.defaultPrevented) return;
  event.preventDefault();
  (await dialog()).offerDisc(file);
});

if (withStorage((storage) => storage.getItem(WORLD_KEY))) dialog();
