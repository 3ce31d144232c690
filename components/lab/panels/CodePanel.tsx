import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { CallName } from '../../../engine/replay/call-names.ts';
import { ROUTINE_MEASUREMENTS } from '../../../engine/trace/measurements.ts';
import { routineOf, writesOf } from '../../../engine/trace/trace.ts';
import { CallStack } from '../../inspector/CallStack.tsx';
import { cellName, formatValue } from '../../inspector/cell-words.ts';
import { FrameScrubber } from '../../inspector/FrameScrubber.tsx';
import { momentAt } from '../../inspector/moment.ts';
import { askAbout } from '../session/asking.ts';
import { nextCall } from '../session/questions.ts';
import { goTo, select, session } from '../session/session.ts';
import { Menu } from './Menu.tsx';
import { Seek } from './Seek.tsx';

const WRITES_SHOWN = 12;
const ROUTINES = Object.keys(ROUTINE_MEASUREMENTS).sort();

/** The frame on show, by part and by routine. The rest of the lab shows the state as the chosen call left it. */
export function CodePanel(): JSX.Element {
  const { timeline, position } = session.value;
  const moment = momentAt(timeline, position);
  const { trace, call } = moment;
  const [chosen, setChosen] = useState<CallName>();
  const sought = chosen ?? (routineOf(call).parent ? routineOf(call).name : 'FireGuns');
  const writes = writesOf(trace, call).filter((write) => write.call === call);
  return (
    <>
      <FrameScrubber moment={moment} onChange={goTo} />
      <CallStack moment={moment} onGo={goTo} />
      <Menu
        label="Find a routine"
        value={sought}
        options={ROUTINES.map((name) => [name, name])}
        onChange={(name) => setChosen(name as CallName)}
      />
      <Seek
        noun="call"
        search={(direction, options) =>
          askAbout(timeline, nextCall, { name: sought, from: position, direction }, options)
        }
      />
      {writes.length > 0 && (
        <p>This call wrote {writes.length > WRITES_SHOWN ? 'these, and more' : 'these'}:</p>
      )}
      <div class="lab-chips">
        {writes.slice(0, WRITES_SHOWN).map(({ field, index, value }, order) => (
          <button key={order} type="button" onClick={() => select({ kind: 'cell', field, index })}>
            {cellName({ field, index })} = {formatValue(value)}
          </button>
        ))}
      </div>
    </>
  );
}
