// The dialog behind the header's world button. Pages load this only when there is a disc to deal with.

import { render } from 'preact';
import { InputError, printable } from '../../engine/files/input-error.ts';
import { DiscPanel } from './DiscPanel.tsx';
import { disc, insertDisc, restoreDisc } from './disc.ts';

let isWatching = false;

/** Brings back the stored world, and from then on keeps the header's button saying which world is on show. */
export function watchDisc(): void {
  if (isWatching) return;
  isWatching = true;
  restoreDisc();
  const label = document.querySelector('#world-button > span') as HTMLElement;
  disc.subscribe((loaded) => {
    const words = loaded?.isKnownRelease ? 'Your disc' : 'Your world';
    label.textContent = loaded ? words : 'Our world';
    label.parentElement?.classList.toggle('loaded', Boolean(loaded));
  });
}

export function showDiscDialog(problem?: string): void {
  const dialog = document.querySelector('#world-dialog') as HTMLDialogElement;
  render(<DiscPanel problem={problem} onFile={offerDisc} onClose={() => dialog.close()} />, dialog);
  if (!dialog.open) dialog.showModal();
}

/** Tries a file, and tells the reader how it went. */
export async function offerDisc(file: File): Promise<void> {
  try {
    await insertDisc(file);
    showDiscDialog();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    showDiscDialog(`${printable(file.name)} was not loaded. ${error.message}`);
  }
}
