import { diffArrays } from 'diff';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import '../../kit/views/source.css';
import '../../editor/diff.css';

interface Props {
  name: string;
  text: string;
  /** The game's own text, to show which lines the edit adds and takes out. */
  original?: string;
  /** Or else the line to pick out, counted from 0. */
  marked?: number;
}

type Line = readonly [element: 'span' | 'mark' | 'ins' | 'del', text: string];

/** Past this many changed lines, it is a new text, and comparing would be slow. */
const MOST_CHANGES = 200;

function linesOf({ text, original, marked }: Props): Line[] {
  const lines = text.split(/\r\n?|\n/);
  const changes = original && diffArrays(original.split('\n'), lines, { maxEditLength: MOST_CHANGES });
  if (!changes) return lines.map((line, index) => [index === marked ? 'mark' : 'span', line]);
  return changes.flatMap(({ added, removed, value }) =>
    value.map((line): Line => [added ? 'ins' : removed ? 'del' : 'span', line]),
  );
}

/** An edit's text, whole. It may be a stranger's, and is only ever text. */
export function EditedSource(props: Props): JSX.Element {
  const { name, text, original, marked } = props;
  const box = useRef<HTMLPreElement>(null);
  const lines = useMemo(() => linesOf(props), [text, original, marked]);
  useLayoutEffect(() => {
    const line = box.current?.querySelector<HTMLElement>('mark, ins, del');
    if (box.current && line) box.current.scrollTop = line.offsetTop - box.current.clientHeight / 3;
  }, [lines]);
  return (
    // biome-ignore lint/a11y: a listing, which the keyboard must be able to scroll
    <pre ref={box} class="source edited" role="group" aria-label={`The edit of ${name}`} tabIndex={0}>
      <code>
        {lines.map(([Element, line], index) => (
          <Element key={index} style={{ '--indent': Math.max(0, line.search(/\S/)) }}>{`${line}\n`}</Element>
        ))}
      </code>
    </pre>
  );
}
