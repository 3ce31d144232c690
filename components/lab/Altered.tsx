import type { JSX } from 'preact';
import { faultWords } from '../editor/verdict.ts';
import { Button } from '../kit/controls/Button.tsx';
import { reflown, restoreOriginal } from './session/edits.ts';
import { focusCockpit } from './session/flying.ts';
import { isEdited } from './session/inside.ts';
import { revealPanel } from './session/reveal.ts';
import { isAsEdited, type Session, session, update } from './session/session.ts';

/** What the picture is of, if that is not simply the edited game. */
function caveatOn(current: Session): string {
  const { timeline, fault } = current;
  if (isAsEdited(current)) return fault ? faultWords(fault) : '';
  const shown = isEdited(timeline) ? 'the last code that ran' : 'the original game';
  return fault ? `Not running, so this is ${shown}. ${faultWords(fault)}` : `This is still ${shown}…`;
}

function restore(): void {
  restoreOriginal();
  focusCockpit();
}

/** Says that the game is altered, and how, for as long as it is. */
export function Altered(): JSX.Element | null {
  const { timeline, edits, fault } = session.value;
  if (!edits && !isEdited(timeline)) return null;
  return (
    <section
      class={fault ? 'lab-altered problem' : 'lab-altered'}
      aria-label="Edits"
      aria-busy={reflown.value !== undefined}
    >
      <p>
        <b>Edited:</b>{' '}
        <button type="button" title="Show the edits" onClick={() => revealPanel('whatIf', '.lab-edits')}>
          {Object.keys(edits ?? {}).join(', ') || 'nothing'}
        </button>
      </p>
      <p role="status">{caveatOn(session.value)}</p>
      {fault?.kind === 'fetch' && !isAsEdited(session.value) && (
        <Button onClick={() => update({ fault: undefined })}>Try again</Button>
      )}
      <Button label="Restore the original" disabled={!edits} onClick={restore}>
        Restore
      </Button>
      {reflown.value !== undefined && (
        <progress aria-label="Flying the flight again" {...(reflown.value > 0 && { value: reflown.value })} />
      )}
    </section>
  );
}
