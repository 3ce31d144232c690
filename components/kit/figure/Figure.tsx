import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { LabLink } from '../../../engine/files/index.ts';
import { writeLabLink } from '../../../engine/files/index.ts';
import type { World } from '../../../engine/game/index.ts';
import type { Scenario } from '../../../engine/replay/index.ts';
import { sitePath } from '../../runtime/site-path.ts';
import type { NamedScenario } from '../../scenarios/named.ts';
import { CopyLink } from './CopyLink.tsx';
import { Embed } from './Embed.tsx';
import type { FigureBase } from './use-figure.ts';
import { checksumOf } from './use-world.ts';
import './figure.css';

interface Props {
  of: FigureBase;
  caption: ComponentChildren;
  /** The state in a sentence, for screen readers. It is announced when the reader changes something. */
  summary: string;
  /** The moment on show, for the link to the lab. */
  lab?: Omit<LabLink, 'world' | 'flight'> & { flight: Scenario | NamedScenario };
  /** Breaks out of the text column. */
  wide?: boolean;
  children: ComponentChildren;
}

const SETTLE_MS = 700;
const BEYOND_THE_TEXT = 'This is your world. The caption and the text describe our Acornsville.';

function labPath({ flight, ...moment }: NonNullable<Props['lab']>, world: World): string {
  const link = { ...moment, flight: 'name' in flight ? flight.name : flight, world: checksumOf(world) };
  return sitePath(`/lab/${writeLabLink(link)}`);
}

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
  const { id, element, worldNote, offer, isBusy } = figure;
  const notice = figure.notice || (offer?.isTaken && BEYOND_THE_TEXT);
  return (
    <figure id={id} ref={element} class={wide ? 'figure wide' : 'figure'} aria-busy={isBusy || undefined}>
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
          {offer && (
            <button type="button" onClick={offer.toggle}>
              {offer.isTaken ? 'Show ours' : 'Show yours'}
            </button>
          )}
          <CopyLink fragment={figure.fragment} />
          <Embed figure={figure} />
          {lab && <a href={labPath(lab, figure.world)}>Open in the lab</a>}
        </div>
      </figcaption>
    </figure>
  );
}
