import { type JSX, render } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { download } from '../../runtime/download.ts';
import { sitePath } from '../../runtime/site-path.ts';
import { OUR_WORLD } from '../../runtime/world.ts';
import { Button } from '../controls/Button.tsx';
import { EMBED_WIDTH, embedAddress, embedCode } from './embed-code.ts';
import { snapshotOf } from './figure-picture.ts';
import type { FigureBase } from './use-figure.ts';
import './embed.css';

interface Props {
  figure: FigureBase;
  element: HTMLElement;
  address: string;
  /** Draws the figure as it was when the address was taken. */
  picture: () => Promise<Blob>;
  onClose: () => void;
}

/** About what the link back adds to a figure's height, until its page has been measured. */
const LINK_BACK_HEIGHT = 60;
const DRAWING = 'Drawing the picture…';

function EmbedPanel({ figure, element, address, picture, onClose }: Props): JSX.Element {
  const gauge = useRef<HTMLIFrameElement>(null);
  const [height, setHeight] = useState<number>();
  const [outcome, setOutcome] = useState('');
  const number = [...document.querySelectorAll('.figure')].indexOf(element) + 1;
  const code = embedCode(
    address,
    `Figure ${number} of ${document.title}`,
    height ?? element.offsetHeight + LINK_BACK_HEIGHT,
  );

  useLayoutEffect(() => {
    function measure({ source, data }: MessageEvent): void {
      if (source === gauge.current?.contentWindow) setHeight(data.insideAviatorHeight);
    }
    addEventListener('message', measure);
    return () => removeEventListener('message', measure);
  }, []);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      setOutcome('Copied.');
    } catch {
      setOutcome('The browser refused. Copy it from the box.');
    }
  }
  async function save(): Promise<void> {
    if (outcome === DRAWING) return;
    setOutcome(DRAWING);
    try {
      download(`aviator-${figure.id}.png`, await picture(), 'image/png');
      setOutcome('Saved.');
    } catch {
      setOutcome('This browser could not make the picture.');
    }
  }

  return (
    <>
      <h2>Embed this figure</h2>
      <p>
        Paste this into your page, and the figure opens there as it is now, with its controls and caption.{' '}
        {figure.world !== OUR_WORLD.world &&
          'It will show our Acornsville, since your world stays on your computer. '}
        <a href={sitePath('/use/#embed')}>See how to make it fit any width</a>.
      </p>
      <textarea
        readOnly
        rows={7}
        aria-label="The HTML to paste"
        aria-busy={!height}
        value={code}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <div class="embed-actions">
        <Button primary onClick={copy}>
          Copy HTML
        </Button>
        <Button onClick={save}>Save picture</Button>
        <Button onClick={onClose}>Close</Button>
      </div>
      <p role="status">{outcome}</p>
      {/* The page itself, out of sight, says how tall it is at the width that the code gives it. */}
      <iframe
        ref={gauge}
        class="figure-stage"
        src={address}
        width={EMBED_WIDTH}
        height={4000}
        title="Gauge"
      />
    </>
  );
}

export function openEmbedDialog(figure: FigureBase): void {
  const element = figure.element.current;
  // A second click may have come while this was being fetched.
  if (!element || document.querySelector('.embed-dialog')) return;
  const dialog = Object.assign(document.createElement('dialog'), {
    className: 'embed-dialog',
    ariaLabel: 'Embed this figure',
  });
  dialog.addEventListener('close', () => {
    render(null, dialog);
    dialog.remove();
  });
  const address = embedAddress(location.href, figure.id, figure.fragment());
  render(
    <EmbedPanel
      figure={figure}
      element={element}
      address={address}
      picture={snapshotOf(element, document.title)}
      onClose={() => dialog.close()}
    />,
    document.body.appendChild(dialog),
  );
  dialog.showModal();
  dialog.querySelector('button')?.focus();
}
