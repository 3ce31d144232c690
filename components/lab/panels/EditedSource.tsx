import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import '../../kit/views/source.css';

interface Props {
  name: string;
  text: string;
  /** The line to pick out, counted from 0. */
  marked?: number;
}

/** An edit's text, whole. It may be a stranger's, and is only ever text. */
export function EditedSource({ name, text, marked }: Props): JSX.Element {
  const box = useRef<HTMLPreElement>(null);
  useLayoutEffect(() => {
    const line = box.current?.querySelector('mark');
    if (box.current && line) box.current.scrollTop = line.offsetTop - box.current.clientHeight / 3;
  }, [name, marked]);
  return (
    // biome-ignore lint/a11y: a listing, which the keyboard must be able to scroll
    <pre ref={box} class="source edited" role="group" aria-label={`The edit of ${name}`} tabIndex={0}>
      <code>
        {text.split('\n').map((line, index) => {
          const Line = index === marked ? 'mark' : 'span';
          return (
            <Line key={index} style={{ '--indent': Math.max(0, line.search(/\S/)) }}>{`${line}\n`}</Line>
          );
        })}
      </code>
    </pre>
  );
}
