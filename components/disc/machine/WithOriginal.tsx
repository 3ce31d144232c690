import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { GameCopy } from '../../../engine/machine/index.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { onDemand } from '../../runtime/on-demand.ts';
import { gameFileReader, useGameFile } from './use-game-file.ts';
import './machine.css';

const machine = onDemand('The 6502', () => import('./views.ts'));

interface Props {
  /** What a disc would add. It reads on from "Load your own disc". Left out, a reader with no game to run sees nothing. */
  offer?: string;
  children: (views: typeof import('./views.ts'), copy: GameCopy) => ComponentChildren;
}

function openDiscDialog(): void {
  document.querySelector<HTMLElement>('#world-button')?.click();
}

/** Shows something that needs the reader's own game. The 6502 is fetched only once there is a game for it. */
export function WithOriginal({ offer, children }: Props): JSX.Element | null {
  const { copy, reason, hasDisc } = useGameFile();
  const needed = copy ? machine : gameFileReader;
  const views = machine.state.value.value;
  useEffect(() => void (copy && machine.load()), [copy]);

  if (copy && views) return <>{children(views, copy)}</>;
  if (!offer) return null;
  const { status, message } = needed.state.value;
  return (
    <p class="machine-note" role="status" data-pagefind-ignore>
      {hasDisc ? (
        (reason ?? message)
      ) : (
        <>
          <button type="button" onClick={openDiscDialog}>
            Load your own disc
          </button>{' '}
          {offer}
        </>
      )}{' '}
      {hasDisc && status === 'failed' && <Button onClick={needed.load}>Try again</Button>}
    </p>
  );
}
