import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { fetchListing, type SourceListing, useListing } from '../../runtime/listings.ts';
import { Button } from '../controls/Button.tsx';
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

/** Each line is an element of its own, so that moving the mark leaves the others as they were laid out. */
function linesOf(listing: SourceListing, marked: readonly number[], comment: boolean): JSX.Element[] {
  const lines = listing.lines.map(({ indent, html }, index) => {
    const Line = marked.includes(index - listing.commentLines) ? 'mark' : 'span';
    const __html = `${' '.repeat(indent)}${html}\n`;
    return <Line key={index} style={{ '--indent': indent }} dangerouslySetInnerHTML={{ __html }} />;
  });
  return lines.slice(comment ? 0 : listing.commentLines);
}

/** While the listing is on its way, an unchanged empty string leaves the built page's copy of it in place. */
const AS_BUILT = { __html: '' };

/** The engine's own source, highlighted while the site was built and fetched when it is needed. */
export function Source({ name, marked = [], rows, comment = false }: Props): JSX.Element {
  const listing = useListing(name);
  const box = useRef<HTMLPreElement>(null);
  // The built copy is right only until something else is asked for, even other lines of the same function.
  const wanted = `${name} ${marked} ${comment}`;
  const built = useRef<string | undefined>(wanted);
  if (built.current !== wanted || listing === 'failed') built.current = undefined;
  const isAsBuilt = !listing && built.current !== undefined;

  useLayoutEffect(() => {
    if (!listing || !box.current) return;
    const line = box.current.querySelector('mark');
    box.current.scrollTop = line ? line.offsetTop - box.current.clientHeight / 3 : 0;
  }, [listing, String(marked), comment]);

  return (
    // biome-ignore lint/a11y/useSemanticElements: a listing, which the keyboard must be able to scroll
    <pre
      ref={box}
      class="source"
      style={rows ? { '--rows': rows } : undefined}
      role="group"
      aria-label={`The source of ${name}`}
      tabIndex={rows ? 0 : undefined}
      dangerouslySetInnerHTML={isAsBuilt ? AS_BUILT : undefined}
    >
      {!listing && !isAsBuilt && <p>Fetching the source of {name}…</p>}
      {listing === 'failed' ? (
        <p role="alert">
          The source could not be fetched. <Button onClick={() => fetchListing(name)}>Try again</Button>
        </p>
      ) : (
        listing && <code>{linesOf(listing, marked, comment)}</code>
      )}
    </pre>
  );
}
