import type { JSX } from 'preact';
import type { Position } from '../../engine/replay/index.ts';
import type { Call } from '../../engine/trace/index.ts';
import { positionOf, stackOf } from '../../engine/trace/index.ts';
import { Source } from '../kit/views/Source.tsx';
import { functionOf, nameOfCall, pageOf } from './call-words.ts';
import type { Moment } from './moment.ts';
import './call-stack.css';

interface Props {
  moment: Moment;
  onGo: (position: Position) => void;
  /** The least height of the source, in lines. */
  rows?: number;
  /** What to show in place of the engine's source, where that has been edited. */
  source?: JSX.Element;
}

function answerOf({ result }: Call): string {
  return result === undefined || result === null || typeof result === 'object'
    ? ''
    : `It returned ${result}. `;
}

/** Where a moment is: the calls that are under way, and the line of the engine's source that made the last. */
export function CallStack({ moment: { trace, call }, onGo, rows = 9, source }: Props): JSX.Element {
  const { parent } = call;
  const [, ...callers] = stackOf(call);
  return (
    <div class="call-stack" style={{ '--source-rows': rows }}>
      <ol aria-label="Calls under way">
        {callers.reverse().map((caller) => (
          <li key={caller.order}>
            <button type="button" onClick={() => onGo(positionOf(trace, caller))}>
              {nameOfCall(caller)}
            </button>
          </li>
        ))}
        <li aria-current="step">{nameOfCall(call)}</li>
      </ol>
      {source ?? (
        <Source
          name={functionOf(parent ?? call)}
          marked={parent?.stateful ? [call.callerLine] : []}
          rows={rows}
        />
      )}
      <p>
        {answerOf(call)}
        <a href={pageOf(call)}>Read about {call.part ? `part ${call.part}` : call.name}</a>
      </p>
    </div>
  );
}
