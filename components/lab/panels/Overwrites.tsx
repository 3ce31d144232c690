import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { overwrites } from '../../../engine/questions/index.ts';
import type { Timeline } from '../../../engine/replay/index.ts';
import { positionOf, routineOf, traceFrame } from '../../../engine/trace/index.ts';
import { cellName, formatValue } from '../../inspector/cell-words.ts';
import { Button } from '../../kit/controls/Button.tsx';
import { RoutineLink } from '../../kit/links/reference.tsx';
import { goToCall } from '../session/session.ts';

const MOST_SHOWN = 3;

interface Props {
  original: Timeline;
  changed: Timeline;
  /** The frame just before which the change was made. */
  frame: number;
}

/** Names the routines that wrote over a change before its frame was out. */
export function Overwrites({ original, changed, frame }: Props): JSX.Element {
  const [trace, writes] = useMemo(() => {
    const trace = traceFrame(changed, frame);
    return [trace, overwrites(traceFrame(original, frame), trace).slice(0, MOST_SHOWN)] as const;
  }, [changed, frame]);
  return (
    <>
      {writes.map((write) => (
        <div key={cellName(write)} class="lab-row">
          <p>
            <RoutineLink name={routineOf(write.call).name} /> wrote over the change in that same frame
            {write.call !== routineOf(write.call) && <>, in {<code>{write.call.name}</code>}</>}: it set{' '}
            <code>{cellName(write)}</code> to {formatValue(write.value)}.
          </p>
          <Button onClick={() => goToCall(positionOf(trace, write.call))}>Go to this write</Button>
        </div>
      ))}
    </>
  );
}
