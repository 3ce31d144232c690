// Opens search. The dialog is in the page already, so nothing typed is lost while the rest is being fetched.

import type { SearchBox } from '../search/search-box.tsx';

const dialog = document.getElementById('search') as HTMLDialogElement;
const input = dialog.querySelector('input') as HTMLInputElement;
const list = document.getElementById('search-results') as HTMLElement;
const status = document.getElementById('search-status') as HTMLElement;

let box: Promise<SearchBox | undefined> | undefined;

async function loadBox(): Promise<SearchBox | undefined> {
  const module = await import('../search/search-box.tsx').catch(() => undefined);
  if (!module) status.textContent = 'Search could not be fetched. Check the connection, and reload the page.';
  return module?.createSearchBox(input, list, status);
}

export async function openSearch(query = input.value): Promise<void> {
  if (!dialog.open) dialog.showModal();
  input.value = query;
  input.select();
  box ??= loadBox();
  (await box)?.refresh();
}

function isShortcut({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey) return key.toLowerCase() === 'k' && !altKey;
  const typing = 'textarea, select, input:not([type=range], [type=radio], [type=checkbox])';
  return key === '/' && !(target instanceof Element && target.matches(typing));
}

document.getElementById('search-button')?.addEventListener('click', () => openSearch());

document.addEventListener('keydown', (event) => {
  if (event.defaultPrevented || !isShortcut(event)) return;
  event.preventDefault();
  void openSearch();
});

input.addEventListener('keydown', async ({ key, isComposing }) => {
  if (key === 'Enter' && !isComposing) await (await box)?.choose();
});

// A click on the backdrop has the dialog as its target. A result may be on this very page, which must be uncovered.
dialog.addEventListener('click', ({ target }) => {
  if (target === dialog || (target instanceof Element && target.closest('a, button'))) dialog.close();
});
