// All that a page has of the editor until a button is pressed.

import { onDemand } from '../../components/runtime/on-demand.ts';

const editor = onDemand('The editor', () => import('./editor.tsx'));

async function open(button: HTMLElement, place: HTMLElement): Promise<void> {
  const status = place.querySelector('.edit-status') ?? place.appendChild(document.createElement('p'));
  Object.assign(status, { className: 'edit-status', role: 'status' });
  function showStep(words: string, step: number): void {
    const bar = Object.assign(document.createElement('progress'), {
      max: 3,
      value: step,
      ariaHidden: 'true',
    });
    status.replaceChildren(bar, words);
  }

  place.ariaBusy = 'true';
  showStep('Fetching the editor…', 1);
  const loaded = await editor.load();
  if (loaded) showStep('Fetching the interpreter…', 2);
  const failure = loaded ? await loaded.openEditor(place, button) : editor.state.value.message;
  place.ariaBusy = null;
  status.replaceChildren();
  if (!failure) return;
  const retry = Object.assign(document.createElement('button'), {
    className: 'edit-button',
    textContent: 'Try again',
  });
  retry.addEventListener('click', () => {
    button.focus();
    button.click();
  });
  status.append(failure, retry);
}

for (const button of document.querySelectorAll<HTMLElement>('.edit-button')) {
  const place = button.closest('.editable') as HTMLElement;
  button.addEventListener('click', () => place.ariaBusy || open(button, place));
}
