import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { CallName } from '../../../engine/replay/index.ts';
import { ROUTINE_MEASUREMENTS, routineOf, writesOf } from '../../../engine/trace/index.ts';
import { CallStack } from '../../inspector/CallStack.tsx';
import { functionOf } from '../../inspector/call-words.ts';
import { cellName, formatValue } from '../../inspector/cell-words.ts';
import { FrameScrubber } from '../../inspector/FrameScrubber.tsx';
import { type Moment, momentAt } from '../../inspector/moment.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { askAbout } from '../session/asking.ts';
import { beingEdited } from '../session/edits.ts';
import { isEdited, lookInside } from '../session/inside.ts';
import { nextCall } from '../session/questions.ts';
import { revealPanel } from '../session/reveal.ts';
import { goTo, select, session } from '../session/session.ts';
import { Awaited } from './Awaited.tsx';
import { EditedSource } from './EditedSource.tsx';
import { Menu } from './Menu.tsx';
import { Seek } from './Seek.tsx';

const WRITES_SHOWN = 12;
const ROUTINES = Object.keys(ROUTINE_MEASUREMENTS).sort() as CallName[];

/** The reader's own text, if it made this call. A trace counts lines from the `function` keyword. */
function callerInEdits({ timeline, call }: Moment): JSX.Element | undefined {
  const name = functionOf(call.parent ?? call);
  const text = isEdited(timeline) ? timeline.edits[name] : undefined;
  if (text === undefined) return undefined;
  const first = text
    .split('\n')
    .findIndex((line) => new RegExp(`^\\s*(export\\s+)?function\\s+${name}\\b`).test(line));
  const marked = first >= 0 && call.parent?.stateful ? first + call.callerLine : undefined;
  return <EditedSource name={name} text={text} marked={marked} />;
}

/** The routine that the reader is likeliest to look for: one that they have edited, if there is one. */
function likeliestRoutine({ timeline, call }: Moment): CallName {
  const edited = ROUTINES.find((name) => isEdited(timeline) && functionOf({ name }) in timeline.edits);
  return edited ?? (routineOf(call).parent ? routineOf(call).name : 'FireGuns');
}

function edit(name: string): void {
  beingEdited.value = name;
  revealPanel('whatIf', '.lab-edits');
}

/** The frame on show, by part and by routine. The rest of the lab shows the state as the chosen call left it. */
export function CodePanel(): JSX.Element {
  const { timeline, position } = session.value;
  const reply = lookInside(timeline, () => momentAt(timeline, position));
  // The last moment stays until the next has come, so that a slider is not taken from under the finger.
  const last = useRef<Moment>();
  last.current = reply.answer ?? last.current;
  if (reply.withheld || last.current?.timeline !== timeline)
    return <Awaited label="Looking inside the frame" of={reply} />;
  return <Stepping moment={last.current} />;
}

function Stepping({ moment }: { moment: Moment }): JSX.Element {
  const { timeline, position } = session.value;
  const { trace, call } = moment;
  const shown = functionOf(call.parent ?? call);
  const [chosen, setChosen] = useState<CallName>();
  const sought = chosen ?? likeliestRoutine(moment);
  const writes = writesOf(trace, call).filter((write) => write.call === call);
  return (
    <>
      <FrameScrubber moment={moment} onChange={goTo} />
      <CallStack moment={moment} onGo={goTo} source={callerInEdits(moment)} />
      <div class="lab-row">
        <Menu
          label="Find a routine"
          value={sought}
          options={ROUTINES.map((name) => [name, name])}
          onChange={setChosen}
        />
        <Button onClick={() => edit(shown)}>Edit {shown}</Button>
      </div>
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
