import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Position } from '../../../engine/replay/position.ts';
import { Button } from '../../kit/controls/Button.tsx';
import type { Direction } from '../session/searches.ts';
import { goTo, session } from '../session/session.ts';
import { runInSlices, type Work } from '../session/work.ts';
import { Progress } from './Progress.tsx';

interface Props {
  /** What is sought, such as "call". */
  noun: string;
  search: (direction: Direction) => Work<Position | undefined>;
}

/** Jumps to the previous or the next time that something happens. */
export function Seek({ noun, search }: Props): JSX.Element {
  const [outcome, setOutcome] = useState<number | string>('');
  const abandon = useRef<() => void>();
  useEffect(() => {
    setOutcome('');
    return () => abandon.current?.();
  }, [session.value]);

  function seek(direction: Direction): void {
    abandon.current?.();
    abandon.current = runInSlices(search(direction), ({ done, value }) => {
      if (!done) setOutcome(value);
      else if (value) goTo(value);
      else setOutcome(`There is no ${direction > 0 ? 'later' : 'earlier'} ${noun}.`);
    });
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
