import type { JSX, TargetedSubmitEvent } from 'preact';
import { useState } from 'preact/hooks';
import type { WhatIf } from '../../../engine/files/index.ts';
import { changesSchema, InputError, PASSES, validate } from '../../../engine/files/index.ts';
import { type Cell, FIELDS, readCell } from '../../../engine/replay/index.ts';
import { formatValue } from '../../inspector/cell-words.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { pause } from '../session/flying.ts';
import { claimed, session, update } from '../session/session.ts';
import { CellPicker } from './CellPicker.tsx';

const CHANGEABLE = FIELDS.filter(({ shape }) => shape === 'number' || shape === 'table');
const FIRST_CELL: Cell = { field: 'aileronPosition' };

/** Takes a number as the site prints it, or in hexadecimal. Anything else stays text, for the check to refuse. */
function readNumber(typed: string): number | string {
  const text = typed
    .trim()
    .replace('−', '-')
    .replace(/^[&$]/, '0x')
    .replace(/,(?=\d{3}\b)/g, '');
  return text === '' || Number.isNaN(Number(text)) ? typed : Number(text);
}

/** Asks for one change, to be made just before the frame on show. */
export function WhatIfForm(): JSX.Element {
  const { timeline, position, selection } = session.value;
  const frame = Math.max(0, position.frame);
  const isChangeable = selection?.kind === 'cell' && CHANGEABLE.some(({ name }) => name === selection.field);
  const [kind, setKind] = useState<'set' | 'passes'>('set');
  const [cell, setCell] = useState<Cell>(isChangeable ? selection : FIRST_CELL);
  const [typed, setTyped] = useState('20');
  const [problem, setProblem] = useState('');

  function change(): WhatIf {
    const value = readNumber(typed);
    if (kind === 'passes') return { frame, passes: validate(PASSES, value, 'The number of passes') };
    const set = { [cell.field]: cell.index === undefined ? value : { [cell.index]: value } };
    return { frame, set: validate(changesSchema(timeline.world), set, 'The change') };
  }
  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    try {
      update({ whatIf: change(), own: claimed(session.peek()) });
      pause();
      setProblem('');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setProblem(error.message);
    }
  }
  const was = kind === 'set' ? readCell(timeline.stateBefore(frame), cell) : timeline.inputAt(frame).passes;
  return (
    <>
      <Choice
        label={`In frame ${frame}, change`}
        options={[
          ['set', 'a variable'],
          ['passes', 'passes'],
        ]}
        value={kind}
        onChange={setKind}
      />
      {kind === 'set' && <CellPicker fields={CHANGEABLE} cell={cell} onChange={setCell} />}
      <form class="lab-row" onSubmit={submit}>
        <label class="lab-field">
          From {formatValue(was)} to
          <input size={8} value={typed} onInput={({ currentTarget }) => setTyped(currentTarget.value)} />
        </label>
        <button type="submit" class="button primary">
          Compare
        </button>
      </form>
      {problem && (
        <p role="alert" class="lab-notice problem">
          {problem}
        </p>
      )}
    </>
  );
}
