import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { offerDisc } from '../disc/dialog.tsx';
import { Button } from '../kit/controls/Button.tsx';
import { FileButton } from '../kit/controls/FileButton.tsx';
import { UnkeptNotice } from '../kit/kept/UnkeptNotice.tsx';
import { Bench } from './Bench.tsx';
import { Chooser } from './Chooser.tsx';
import { MakeRoom } from './MakeRoom.tsx';
import { Sharing, saveWorld } from './Sharing.tsx';
import { flightPath } from './session/flying.ts';
import { connectToPage } from './session/keeping.ts';
import { settled } from './session/subject.ts';
import { future, message, past, redo, undo, work } from './session/work.ts';
import './workshop.css';

function undoByKey(event: KeyboardEvent): void {
  const isTyping =
    event.target instanceof Element && event.target.matches('input:not([type]), [type=search], dialog *');
  const action = { z: event.shiftKey ? redo : undo, y: redo }[event.key.toLowerCase()];
  if (!action || isTyping || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  action();
}

function showSharing(): void {
  document.getElementById('share')?.scrollIntoView();
  document.querySelector<HTMLElement>('#share button')?.focus({ preventScroll: true });
}

function Bar(): JSX.Element {
  return (
    <div class="shop-bar screen-only">
      <Button disabled={past.value.length === 0} onClick={undo}>
        Undo
      </Button>
      <Button disabled={future.value.length === 0} onClick={redo}>
        Redo
      </Button>
      <Button onClick={showSharing}>Share</Button>
      <a class="button primary" href={flightPath(work.value, settled.value)}>
        Fly it
      </a>
    </div>
  );
}

function Messages(): JSX.Element {
  const { text, isProblem, wanted, needsDisc } = message.value ?? {};
  function dismiss(): void {
    message.value = undefined;
  }
  return (
    <>
      {wanted && <MakeRoom wanted={wanted} />}
      <div class="shop-messages" aria-live="polite">
        {text && !wanted && (
          <div class={isProblem ? 'shop-row problem' : 'shop-row'}>
            <p>{text}</p>
            {needsDisc && (
              <FileButton multiple onPick={offerDisc}>
                Choose the file
              </FileButton>
            )}
            <Button label="Dismiss" onClick={dismiss}>
              ×
            </Button>
          </div>
        )}
      </div>
    </>
  );
}

/** Where a world is built on, and sent off to be flown. */
export function Workshop(): JSX.Element {
  const [isAwake, setAwake] = useState(false);
  useEffect(() => {
    connectToPage();
    addEventListener('keydown', undoByKey);
    setAwake(true);
  }, []);
  return (
    <div class="shop full" data-pagefind-ignore>
      <div class="shop-title">
        <h1>The workshop</h1>
        <p>Build with the game’s own lines and points, then fly round what you made.</p>
      </div>
      <Bar />
      <UnkeptNotice>
        <Button onClick={() => saveWorld(work.peek().world)}>Save this world</Button>
      </UnkeptNotice>
      <Chooser />
      <Bench />
      <Sharing isAwake={isAwake} />
      <Messages />
    </div>
  );
}
