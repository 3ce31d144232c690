import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { LabLink } from '../../../engine/files/link-format.ts';
import { writeLabLink } from '../../../engine/files/link-writer.ts';
import { worldChecksum } from '../../../engine/world/checksum.ts';
import { sitePath } from '../../runtime/site-path.ts';
import { CopyLink } from './CopyLink.tsx';
import type { FigureBase } from './use-figure.ts';
import './figure.css';

interface Props {
  of: FigureBase;
  caption: ComponentChildren;
  /** The state in a sentence, for screen readers. It is announced when the reader changes something. */
  summary: string;
  /** The moment on show, for the link to the lab. */
  lab?: Omit<LabLink, 'world'>;
  /** Breaks out of the text column. */
  wide?: boolean;
  children: ComponentChildren;
}

const SETTLE_MS = 700;

/** Reads the summary aloud once it has stopped changing, so a figure that is playing stays quiet. */
function Summary({ text }: { text: string }): JSX.Element {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <p class="visually-hidden figure-summary" aria-live="polite" data-pagefind-ignore>
      {settled}
    </p>
  );
}

/** The frame round every figure: its anchor, number, caption and links. Its children are stacked. */
export function Figure({ of: figure, caption, summary, lab, wide, children }: Props): JSX.Element {
  const { id, element, notice, worldNote } = figure;
  const world = useMemo(() => worldChecksum(figure.world), [figure.world]);
  return (
    <figure id={id} ref={element} class={wide ? 'figure wide' : 'figure'}>
      <div role="status">{notice && <p class="figure-notice">{notice}</p>}</div>
      <div class="figure-body" data-pagefind-ignore>
        {children}
      </div>
      <Summary text={summary} />
      <figcaption>
        <div class="figure-caption">
          <a class="figure-number" href={`#${id}`}>
            Figure
          </a>{' '}
          {caption}
        </div>
        <div class="figure-tools" data-pagefind-ignore>
          <span>{worldNote}</span>
          <CopyLink fragment={figure.fragment} />
          {lab && <a href={sitePath(`/lab/${writeLabLink({ ...lab, world })}`)}>Open in the lab</a>}
        </div>
      </figcaption>
    </figure>
  );
}
