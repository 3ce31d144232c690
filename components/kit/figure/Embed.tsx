import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { onDemand } from '../../runtime/on-demand.ts';
import type { FigureBase } from './use-figure.ts';

const dialog = onDemand('Embed', () => import('./EmbedDialog.tsx'));

/** Offers the figure for use elsewhere. It is hidden in the reference, whose figures have no pages of their own. */
export function Embed({ figure }: { figure: FigureBase }): JSX.Element {
  const [message, setMessage] = useState('');
  async function open(): Promise<void> {
    const loading = dialog.load();
    setMessage(dialog.state.peek().message);
    (await loading)?.openEmbedDialog(figure);
    setMessage(dialog.state.peek().message);
  }
  return (
    <button type="button" class="embed" aria-live="polite" onClick={open}>
      {message || 'Embed'}
    </button>
  );
}
