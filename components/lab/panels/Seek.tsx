import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Position } from '../../../engine/replay/index.ts';
import { Button } from '../../kit/controls/Button.tsx';
import type { AskOptions } from '../session/asking.ts';
import type { Reply } from '../session/inside.ts';
import type { Direction } from '../session/questions.ts';
import { goTo, session } from '../session/session.ts';
import { Progress } from './Progress.tsx';

interface Props {
  /** What is sought, such as "call". */
  noun: string;
  search: (direction: Direction, options: AskOptions) => Promise<Reply<Position | undefined> | undefined>;
}

/** Jumps to the previous or the next time that something happens. */
export function Seek({ noun, search }: Props): JSX.Element {
  const [outcome, setOutcome] = useState<number | string>('');
  const searching = useRef<AbortController>();
  useLayoutEffect(() => {
    setOutcome('');
    return () => searching.current?.abort();
  }, [session.value]);

  async function seek(direction: Direction): Promise<void> {
    searching.current?.abort();
    searching.current = new AbortController();
    const { signal } = searching.current;
    const reply = await search(direction, {
      signal,
      onProgress: (done) => signal.aborted || setOutcome(done),
    });
    if (!reply || signal.aborted) return;
    if (reply.answer) goTo(reply.answer);
    else setOutcome(reply.withheld ?? `There is no ${direction > 0 ? 'later' : 'earlier'} ${noun}.`);
  }
  return (
    <div class="lab-row">
      <Button onClick={() => seek(-1)}>Previous {noun}</Button>
      <Button onClick={() => seek(1)}>Next {noun}</Button>
      {typeof outcome === 'number' ? (
        <Progress label="Searching" value={outcome} />
      ) : (
        <span role="status">{outcome}</span>
      )}
    </div>
  );
}
