import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { replaceAddress } from '../../runtime/address-bar.ts';

const WORDS = { idle: 'Copy link', copied: 'Copied', refused: 'See address bar' };
const SHOWN_MS = 2500;

/** Copies the page's address with the given fragment. If the browser refuses, the address bar has it anyway. */
export function CopyLink({ fragment }: { fragment: () => string }): JSX.Element {
  const [outcome, setOutcome] = useState<keyof typeof WORDS>('idle');
  async function copy(): Promise<void> {
    replaceAddress(fragment());
    try {
      await navigator.clipboard.writeText(location.href);
      setOutcome('copied');
    } catch {
      setOutcome('refused');
    }
    setTimeout(() => setOutcome('idle'), SHOWN_MS);
  }
  return (
    <button type="button" class="copy-link" aria-live="polite" onClick={copy}>
      {WORDS[outcome]}
    </button>
  );
}
