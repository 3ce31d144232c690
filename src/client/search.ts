// Opens search. The dialog is in the page already, so nothing typed is lost while the rest is being fetched.

import { retryable } from '../../components/runtime/import-again.ts';
import type { SearchBox } from '../search/search-box.tsx';

const dialog = document.getElementById('search') as HTMLDialogElement;
const input = dialog.querySelector('input') as HTMLInputElement;
const list = document.getElementById('search-results') as HTMLElement;
const status = document.getElementById('search-status') as HTMLElement;

const retry = document.getElementById('search-retry') as HTMLElement;

const fetchBox = retryable(() => import('../search/search-box.tsx'));
let box: SearchBox | undefined;
let starting: Promise<void> | undefined;

function say(words: string, hasFailed = false): void {
  status.textContent = words;
  retry.hidden = !hasFailed;
}

/** Searches for what is in the box, first fetching whatever has not yet arrived. */
async function start(): Promise<void> {
  if (!box) say('Search is loading…');
  const module = await fetchBox().catch(() => undefined);
  if (!module) return say('Search could not be fetched. Check the connection, and try again.', true);
  box ??= module.createSearchBox(input, list, say);
  box.refresh();
}

export async function openSearch(query = input.value): Promise<void> {
  if (!dialog.open) dialog.showModal();
  input.value = query;
  input.select();
  starting = start();
  await starting;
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
  if (key !== 'Enter' || isComposing) return;
  await starting;
  await box?.choose();
});

input.addEventListener('input', () => {
  if (!box) starting = start();
});

retry.addEventListener('click', (event) => {
  // Any other button closes the dialog.
  event.stopPropagation();
  input.focus();
  starting = start();
});

// A click on the backdrop has the dialog as its target. A result may be on this very page, which must be uncovered.
dialog.addEventListener('click', ({ target }) => {
  if (target === dialog || (target instanceof Element && target.closest('a, button'))) dialog.close();
});
