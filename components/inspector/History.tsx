import type { JSX } from 'preact';
import {
  cellsOfPoint,
  type LastWrite,
  lastWrite,
  SPACE_WORDS,
  type Space,
  spaceOfWrite,
} from '../../engine/questions/index.ts';
import type { Cell, Position } from '../../engine/replay/index.ts';
import type { Call } from '../../engine/trace/index.ts';
import { positionOf, type Trace, writesTo } from '../../engine/trace/index.ts';
import { formatCount, formatVector } from '../kit/format.ts';
import { whereabouts } from './call-words.ts';
import { cellName, formatValue } from './cell-words.ts';
import type { Moment } from './moment.ts';
import { pointHistory } from './point-history.ts';
import { SPACE_TONES } from './space-tones.ts';
import './history.css';

interface Props {
  moment: Moment;
  /** Any one cell of the state, or the number of a whole point. */
  of: Cell | number;
  /** Its last write, if that was worked out elsewhere. */
  last?: LastWrite;
  onGo: (position: Position) => void;
}

interface Entry {
  readonly call: Call;
  readonly value: string;
  readonly space?: Space;
}

/** A list can be written a hundred times in a frame. */
const ENTRIES_SHOWN = 12;

function entriesOf(trace: Trace, of: Cell | number): Entry[] {
  if (typeof of === 'number')
    return pointHistory(trace, of).map((stage) => ({ ...stage, value: formatVector(stage.value) }));
  return writesTo(trace, of).map((write) => ({
    call: write.call,
    value: formatValue(write.value),
    space: spaceOfWrite(write),
  }));
}

function when(frame: number, now: number): string {
  if (frame < 0) return 'as the game began';
  return frame === now ? 'in this frame' : `in frame ${frame}, ${formatCount(now - frame, 'frame')} ago`;
}

function LastWriter({ last, now, onGo }: { last: LastWrite; now: number; onGo: Props['onGo'] }): JSX.Element {
  if (last.by === 'nobody') return <>has not been written since the machine was switched on.</>;
  if (last.by === 'scenario') return <>was set by hand {when(last.frame, now)}, and not by the game.</>;
  const { trace, write } = last;
  return (
    <>
      was last written {when(last.frame, now)}, by{' '}
      <button type="button" onClick={() => onGo(positionOf(trace, write.call))}>
        {whereabouts(write.call)}
      </button>
    </>
  );
}

/** Who last wrote a cell or a point, and all that it held in this frame, or else in the frame of that write. */
export function History({ moment: { timeline, trace, call }, of, onGo, ...given }: Props): JSX.Element {
  const last =
    given.last ??
    lastWrite(timeline, typeof of === 'number' ? cellsOfPoint(of) : of, trace.frame, call.writesAfter);
  const told = last.by === 'game' && entriesOf(trace, of).length === 0 ? last.trace : trace;
  const entries = entriesOf(told, of);
  const current = last.by === 'game' ? entries.findLastIndex((entry) => entry.call === last.write.call) : -1;
  const first = Math.max(0, Math.min(current - ENTRIES_SHOWN / 2, entries.length - ENTRIES_SHOWN));
  return (
    <div class="history">
      <p>
        <strong>{typeof of === 'number' ? `Point ${of}` : cellName(of)}</strong>{' '}
        <LastWriter last={last} now={trace.frame} onGo={onGo} />
      </p>
      <ol aria-label={`Its history ${when(told.frame, trace.frame)}`} start={first + 1}>
        {entries.slice(first, first + ENTRIES_SHOWN).map(({ call: writer, value, space }, place) => (
          <li key={place} aria-current={first + place === current ? 'step' : undefined}>
            <button type="button" onClick={() => onGo(positionOf(told, writer))}>
              <b>{value}</b> {space && <i class={`tone-${SPACE_TONES[space]}`}>{SPACE_WORDS[space].label}</i>}{' '}
              <small>{whereabouts(writer)}</small>
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
