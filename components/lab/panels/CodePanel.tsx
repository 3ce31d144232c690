import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ROUTINE_MEASUREMENTS } from '../../../engine/inspect/measurements.ts';
import type { Call } from '../../../engine/inspect/recorder.ts';
import {
  callAt,
  partOf,
  positionOf,
  routineOf,
  stackOf,
  traceFrame,
  writesOf,
} from '../../../engine/inspect/trace.ts';
import { Stepper } from '../../controls/Stepper.tsx';
import { RoutineLink } from '../../reference/links.tsx';
import { Source } from '../../views/Source.tsx';
import { Seek } from '../Seek.tsx';
import { searchCall } from '../searches.ts';
import { goTo, select, session } from '../session.ts';
import { cellName, formatValue } from './cells.ts';
import { Select } from './Select.tsx';

const WRITES_SHOWN = 12;
const ROUTINES = Object.keys(ROUTINE_MEASUREMENTS).sort();

/** The frame on show, by part and by routine. The rest of the lab shows the state as the chosen call left it. */
export function CodePanel(): JSX.Element {
  const { timeline, position } = session.value;
  const trace = traceFrame(timeline, position.frame);
  const call = callAt(trace, position) ?? trace.root;
  const [chosen, setChosen] = useState<string>();
  const sought = chosen ?? (call.parent && call.kind !== 'part' ? routineOf(call).name : 'FireGuns');
  const visit = (to: Call): void => goTo(positionOf(trace, to));

  const part = partOf(call);
  const parts = [trace.root, ...trace.root.children.filter(({ kind }) => kind === 'part')];
  const calls = trace.calls.filter(
    (other) => other === call || other.kind === 'part' || (other.kind === 'routine' && other.stateful),
  );
  const writes = writesOf(trace, call).filter((write) => write.call === call);
  return (
    <>
      <Stepper
        label="Part"
        name={part?.name ?? 'The whole frame'}
        min={0}
        max={parts.length - 1}
        value={parts.indexOf(part ?? trace.root)}
        onChange={(index) => visit(parts[index])}
      />
      <Stepper
        label="Call"
        name={call.name}
        min={0}
        max={calls.length - 1}
        value={calls.indexOf(call)}
        onChange={(index) => visit(calls[index])}
      />
      <nav class="lab-chips" aria-label="Call stack">
        {stackOf(call)
          .reverse()
          .map((caller) => (
            <button
              key={caller.order}
              type="button"
              aria-current={caller === call}
              onClick={() => visit(caller)}
            >
              {caller.name}
            </button>
          ))}
      </nav>
      <Source
        name={call.name[0].toLowerCase() + call.name.slice(1)}
        marked={writes.map(({ line }) => line)}
        rows={11}
      />
      <p>
        The lab shows the game as this call left it. Read about <RoutineLink name={routineOf(call).name} />.
        {writes.length > 0 &&
          ` The marked lines wrote ${writes.length > WRITES_SHOWN ? 'these, and more' : 'these'}:`}
      </p>
      <div class="lab-chips">
        {writes.slice(0, WRITES_SHOWN).map(({ field, index, value }, order) => (
          <button key={order} type="button" onClick={() => select({ kind: 'cell', field, index })}>
            {cellName({ field, index })} = {formatValue(value)}
          </button>
        ))}
      </div>
      <Select
        label="Find a routine"
        value={sought}
        options={ROUTINES.map((name) => [name])}
        onChange={setChosen}
      />
      <Seek noun="call of it" search={(direction) => searchCall(timeline, sought, position, direction)} />
    </>
  );
}
