import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { watchDisc } from '../disc/dialog.tsx';
import { MadeNotice } from '../disc/MadeNotice.tsx';
import { watchMadeWorld } from '../disc/made-world.ts';
import { Button } from '../kit/controls/Button.tsx';
import { FileButton } from '../kit/controls/FileButton.tsx';
import { UnkeptNotice } from '../kit/kept/UnkeptNotice.tsx';
import { OUR_WORLD, useCurrentWorld } from '../runtime/world.ts';
import { Cockpit } from './Cockpit.tsx';
import { Inspector } from './Inspector.tsx';
import { type VariableNote, VariableNotes } from './panels/CellPicker.tsx';
import { Progress } from './panels/Progress.tsx';
import { connectToPage } from './session/address.ts';
import { followDisc, panelNote } from './session/disc-panel.ts';
import { followEdits } from './session/edits.ts';
import { acceptDroppedFiles, openFiles } from './session/files.ts';
import { cockpit, focusCockpit, startClock } from './session/flying.ts';
import { followFullScreen } from './session/full-screen.ts';
import { cancelOpening, future, latestOf, past, progress, redo, startFrom, undo } from './session/opening.ts';
import { revealPanel } from './session/reveal.ts';
import { notice, session, tab, update } from './session/session.ts';
import { START_LABELS, type StartName } from './session/starts.ts';
import { Transport } from './Transport.tsx';
import './lab.css';
import './cockpit.css';

/** A link leads to a picture. On a phone, a button under that leads on to the panel. */
function revealPicture(): void {
  if (tab.peek() === 'map' || notice.peek()) return;
  const { bottom = 0 } = document.querySelector('.lab-window')?.getBoundingClientRect() ?? {};
  if (bottom > innerHeight || bottom < 0) cockpit.current?.scrollIntoView();
}

/** A phone on its side has room for the cockpit and nothing else, so the page opens there. */
function openAtCockpit(): void {
  const isSideways = cockpit.current && getComputedStyle(cockpit.current).containerType === 'size';
  if (isSideways && scrollY === 0 && !notice.peek()) cockpit.current?.scrollIntoView();
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

function dismiss(): void {
  notice.value = undefined;
  // The address may still hold a link that was refused, and this puts the open flight back in it.
  update({});
}

function begin(start: StartName): void {
  startFrom(start);
  focusCockpit();
}

function Notices(): JSX.Element {
  const { text, isProblem, withDisc } = notice.value ?? {};
  const hasDisc = useCurrentWorld() !== OUR_WORLD;
  const isOurs = session.value.timeline.world === OUR_WORLD.world;
  return (
    <div class="lab-notices" aria-live="polite">
      {progress.value !== undefined && (
        <div class="lab-notice">
          <Progress label="Opening the flight" value={progress.value} />
          <Button onClick={cancelOpening}>Cancel</Button>
        </div>
      )}
      {text && (
        <div key={text} class={isProblem ? 'lab-notice problem' : 'lab-notice'} ref={reveal}>
          <p>{text}</p>
          {withDisc && <FileButton onPick={openFiles}>Choose the file</FileButton>}
          <Button onClick={dismiss}>Dismiss</Button>
        </div>
      )}
      <MadeNotice />
      <UnkeptNotice>
        <Button onClick={() => revealPanel('flights')}>Show your flights</Button>
      </UnkeptNotice>
      {isOurs && hasDisc && progress.value === undefined && (
        <p class="lab-notice">This flight was made in our Acornsville. A new one will be in your world.</p>
      )}
    </div>
  );
}

/** The game, with a debugger that can travel in time. */
export function Lab({ variables }: { variables: readonly VariableNote[] }): JSX.Element {
  useEffect(() => {
    watchDisc();
    watchMadeWorld();
    followDisc();
    followEdits();
    followFullScreen();
    connectToPage(revealPicture);
    openAtCockpit();
    acceptDroppedFiles();
    startClock();
  }, []);
  return (
    <div class="lab full" data-pagefind-ignore>
      <div class="lab-bar">
        <h1>The lab</h1>
        <fieldset class="lab-row" aria-label="Start a new flight from">
          <span aria-hidden="true">Start at</span>
          {Object.entries(START_LABELS).map(([name, label]) => (
            <Button key={name} onClick={() => begin(name as StartName)}>
              {label}
            </Button>
          ))}
        </fieldset>
        <div class="lab-row">
          <Button disabled={!latestOf(past.value)} onClick={undo}>
            Undo
          </Button>
          <Button disabled={!latestOf(future.value)} onClick={redo}>
            Redo
          </Button>
        </div>
      </div>
      <Notices />
      <Cockpit />
      <div class="lab-desk">
        {panelNote.value && <p class="lab-aside">{panelNote.value}</p>}
        <Transport />
        <VariableNotes.Provider value={variables}>
          <Inspector />
        </VariableNotes.Provider>
      </div>
    </div>
  );
}
