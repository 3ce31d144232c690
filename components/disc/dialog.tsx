// The dialog behind the header's world button. Pages load this only when there is a disc to deal with.

import { render } from 'preact';
import type { NamedFile } from '../../engine/files/index.ts';
import { InputError, isScenarioFile, printable } from '../../engine/files/index.ts';
import { WORLD_KEY } from '../runtime/storage.ts';
import { DiscPanel } from './DiscPanel.tsx';
import { bytesOf, disc, insertDisc, restoreDisc } from './disc.ts';

let isWatching = false;

/** Brings back the stored world, and from then on keeps the header's button saying which world is on show. */
export function watchDisc(): void {
  if (isWatching) return;
  isWatching = true;
  restoreDisc();
  // A key of null means that all the storage was cleared. A page in the back/forward cache hears nothing.
  addEventListener('storage', ({ key }) => (key ?? WORLD_KEY) === WORLD_KEY && restoreDisc());
  addEventListener('pageshow', restoreDisc);
  const label = document.querySelector('#world-button > span') as HTMLElement;
  disc.subscribe((loaded) => {
    const words = loaded?.isKnownRelease ? 'Your disc' : 'Your world';
    label.textContent = loaded ? words : 'Our world';
    label.parentElement?.classList.toggle('loaded', Boolean(loaded));
  });
}

export function showDiscDialog(problem?: string, flight?: File): void {
  const dialog = document.querySelector('#world-dialog') as HTMLDialogElement;
  render(
    <DiscPanel problem={problem} flight={flight} onFiles={offerDisc} onClose={() => dialog.close()} />,
    dialog,
  );
  if (!dialog.open) dialog.showModal();
}

/** Tries some files that came together, and tells the reader how it went. A flight among them is offered to the lab. */
export async function offerDisc(...files: File[]): Promise<void> {
  const others: NamedFile[] = [];
  let flight: File | undefined;
  let problem: string | undefined;
  for (const file of files) {
    try {
      const bytes = await bytesOf(file);
      if (isScenarioFile(bytes)) flight ??= file;
      else others.push({ name: file.name, bytes });
    } catch (error) {
      problem ??= refusal([file], error);
    }
  }
  try {
    if (others.length > 0) await insertDisc(others);
  } catch (error) {
    problem = `${refusal(others, error)} ${problem ?? ''}`.trim();
  }
  showDiscDialog(problem, flight);
}

function refusal(files: readonly { name: string }[], error: unknown): string {
  if (!(error instanceof InputError)) throw error;
  return files.length === 1 ? `${printable(files[0].name)} was not loaded. ${error.message}` : error.message;
}
