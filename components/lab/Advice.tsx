import type { JSX } from 'preact';
import { INSTRUMENTS } from '../../engine/questions/index.ts';
import { lineName } from '../../engine/world/index.ts';
import { cellName } from '../inspector/cell-words.ts';
import { Button } from '../kit/controls/Button.tsx';
import { unkeptCount } from '../runtime/shelf.ts';
import { PANELS } from './Inspector.tsx';
import { selectedDial } from './panels/View.tsx';
import { isFullScreen } from './session/full-screen.ts';
import { endingAt } from './session/log.ts';
import { revealPanel } from './session/reveal.ts';
import { mode, moment, notice, type Session, session, tab, tabFor } from './session/session.ts';
import { startIn } from './session/starts.ts';

const ENDINGS = {
  crash: 'You crashed.',
  tooLate: 'An alien reached the town.',
  quit: 'The game was abandoned.',
};

function nameOfPick(current: Session): string | undefined {
  const { selection, timeline } = current;
  const dial = selectedDial(current);
  if (!selection || selection.kind === 'dial') return dial && INSTRUMENTS[dial].title;
  if (selection.kind === 'pixel') return `pixel (${selection.x}, ${selection.y})`;
  if (selection.kind === 'cell') return cellName(selection);
  const isLine = selection.kind === 'line' && selection.id < timeline.world.numberOfLines[0];
  return `${selection.kind} ${selection.id}${isLine ? `, ${lineName(selection.id, timeline.world)}` : ''}`;
}

function adviceOn(current: Session): string {
  const { timeline, log, position, start, own, edits, selection } = current;
  const isFlying = mode.value === 'flying';
  const ending = endingAt(log, position.frame);
  const picked = tab.value === tabFor({ selection }) && nameOfPick(current);
  if (ending) return ENDINGS[ending];
  if (picked) return `Picked: ${picked}.`;
  if (position.frame < timeline.length - 1) return 'Pick a line or a dial to ask why, or fly on from here.';
  // A start was rehearsed only in the original game, and a crash puts the plane back on the runway.
  const isFirstGame = !log.incidents.some(({ kind }) => kind in ENDINGS);
  if (start && !edits && isFirstGame && (isFlying || !own)) {
    const { advice, praise, expiry } = startIn(timeline.world, start);
    return praise?.(moment.value.game) ?? (expiry && position.frame > expiry.frame ? expiry.advice : advice);
  }
  return isFlying ? 'Escape pauses.' : 'Pick a line or a dial to ask why, or fly on.';
}

/** Flying scrolls the page's notices out of sight, and full screen hides them. */
function hiddenWarning(): string | undefined {
  if (isFullScreen.value && notice.value?.isProblem) return notice.value.text;
  return unkeptCount.value > 0 ? 'Not kept: storage is full or blocked. Save your flight.' : undefined;
}

/** What to do next. Where the inspector is out of sight, it also leads there. */
export function Advice({ children }: { children?: JSX.Element }): JSX.Element {
  const [panel] = PANELS[tab.value];
  const warning = hiddenWarning();
  return (
    <div class="lab-advice">
      <p role="status">
        {adviceOn(session.value)} {warning && <strong>{warning}</strong>}
      </p>
      {children ??
        (tab.value !== 'map' && (
          <span class="lab-cue">
            <Button onClick={() => revealPanel(tab.peek())}>
              See {panel} <span aria-hidden="true">↓</span>
            </Button>
          </span>
        ))}
    </div>
  );
}
