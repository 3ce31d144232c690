import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type SourceListing, useListing } from '../listings.ts';
import './source.css';

interface Props {
  /** A function or constant of the engine, such as `fireGuns`. */
  name: string;
  /** The lines to pick out, counted from 0 at the `function` keyword, as a trace counts them. */
  marked?: readonly number[];
  /** A fixed height in lines, which keeps a figure still as the name changes. Marked lines are scrolled to. */
  rows?: number;
  /** Whether to print the doc comment too. */
  comment?: boolean;
}

function listingHtml(listing: SourceListing, marked: readonly number[], comment: boolean): string {
  const lines = listing.lines.map(({ indent, html }, index) => {
    const tag = marked.includes(index - listing.commentLines) ? 'mark' : 'span';
    return `<${tag} style="--indent:${indent}">${' '.repeat(indent)}${html}\n</${tag}>`;
  });
  const code = lines.slice(comment ? 0 : listing.commentLines).join('');
  return `<code>${code}</code>`;
}

/** The engine's own source, highlighted while the site was built and fetched when it is needed. */
export function Source({ name, marked = [], rows, comment = false }: Props): JSX.Element {
  const listing = useListing(name);
  const box = useRef<HTMLPreElement>(null);
  // While the listing is on its way, an unchanged empty string leaves the built page's copy of it in place.
  let html = '';
  if (listing === 'failed') html = 'The source could not be fetched.';
  else if (listing) html = listingHtml(listing, marked, comment);

  useEffect(() => {
    const line = box.current?.querySelector('mark');
    if (html && box.current) box.current.scrollTop = line ? line.offsetTop - box.current.clientHeight / 3 : 0;
  }, [html]);

  return (
    // biome-ignore lint/a11y/useSemanticElements: a listing, which the keyboard must be able to scroll
    <pre
      ref={box}
      class="source"
      style={rows ? { '--rows': rows } : undefined}
      role="group"
      aria-label={`The source of ${name}`}
      tabIndex={rows ? 0 : undefined}
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}
