import type { JSX } from 'preact';
import type { LabLink } from '../../../engine/files/index.ts';
import { writeLabLink } from '../../../engine/files/index.ts';
import type { Comparison } from '../../../engine/questions/index.ts';
import {
  type Absence,
  absenceOf,
  type DatedVerdict,
  explainLine,
  stageOf,
  VERDICT_WORDS,
} from '../../../engine/questions/index.ts';
import type { Position, Timeline } from '../../../engine/replay/index.ts';
import { positionOf, traceFrame } from '../../../engine/trace/index.ts';
import { worldChecksum } from '../../../engine/world/index.ts';
import { sitePath } from '../../runtime/site-path.ts';
import { formatFrame, formatFrameLabel, formatNumber } from '../format.ts';
import { PartLink, RoutineLink } from '../links/reference.tsx';
import { LineName } from './LineName.tsx';
import { Swatch } from './stages.tsx';
import './why-panel.css';

interface Props {
  timeline: Timeline;
  frame: number;
  line: number;
  /** The flight as a link to the lab should name it. Without it, there is no link. */
  flight?: LabLink['flight'];
  /** Makes a button of each earlier frame that is mentioned. */
  onFrame?: (frame: number) => void;
  /** The line's past, if that was worked out elsewhere. Null leaves it untold. */
  absence?: Absence | null;
  /** Frames before this one are treated as having come before the flight. */
  firstFrame?: number;
  /** In the lab itself, makes a button that goes to the call that decided. */
  onCall?: (position: Position) => void;
}

/** A group fails eight times over, which is more than there is room for. */
const COMPARISONS_SHOWN = 3;

function Comparisons({ of }: { of: readonly Comparison[] }): JSX.Element {
  const rows = of.map(({ label, value, test }) => (
    <p key={label} class="comparison">
      {label}:{' '}
      <b>
        {formatNumber(value)}
        {test && ` ${test.relation} ${formatNumber(test.limit)}`}
      </b>
      {test && ` (${test.of})`}
    </p>
  ));
  if (rows.length <= COMPARISONS_SHOWN) return <>{rows}</>;
  return (
    <>
      {rows.slice(0, COMPARISONS_SHOWN - 1)}
      <details>
        <summary>{rows.length - COMPARISONS_SHOWN + 1} more</summary>
        {rows.slice(COMPARISONS_SHOWN - 1)}
      </details>
    </>
  );
}

function History({ timeline, frame, line, absence, onFrame, firstFrame = 0 }: Props): JSX.Element | null {
  const { since, unlisted, lastLook } =
    (absence === undefined ? absenceOf(timeline, line, frame) : absence) ?? {};
  if (!since) return null;
  const events: [string, DatedVerdict | false | undefined][] = [
    ['Vanished in', since.frame >= firstFrame && since],
    ['Left the shortlist in', unlisted && unlisted.frame > Math.max(since.frame, firstFrame - 1) && unlisted],
    [
      'Last looked at in',
      lastLook &&
        lastLook.frame < frame &&
        (lastLook.frame !== unlisted?.frame || lastLook.frame < firstFrame) &&
        lastLook,
    ],
  ];
  function when({ frame: then }: DatedVerdict): JSX.Element | string {
    if (!onFrame || then < Math.max(0, firstFrame)) return formatFrame(then);
    return (
      <button type="button" onClick={() => onFrame(then)}>
        {formatFrame(then)}
      </button>
    );
  }
  return (
    <>
      {since.frame < firstFrame && <p>Not drawn so far in this flight.</p>}
      {events.map(
        ([words, event]) =>
          event && (
            <p key={words}>
              {words} {when(event)}: {VERDICT_WORDS[event.verdict].label}.
            </p>
          ),
      )}
    </>
  );
}

/** What became of one line in one frame, and why: the verdict, the values compared, the routine, and since when. */
export function WhyPanel(props: Props): JSX.Element {
  const { timeline, frame, line, flight, onCall } = props;
  const trace = traceFrame(timeline, frame);
  const { verdict, call, routine, reasoning, comparisons } = explainLine(trace, line);
  const { label } = VERDICT_WORDS[verdict];
  const position = call && positionOf(trace, call);
  const selection = { kind: 'line', id: line } as const;
  const link = flight && writeLabLink({ flight, world: worldChecksum(timeline.world), position, selection });
  return (
    <div class="why-panel">
      <LineName world={timeline.world} line={line} />
      <div class="why-sections">
        <p class="why-verdict">
          <strong>
            <Swatch stage={stageOf(verdict)} />
            {formatFrameLabel(frame)}: {label}.
          </strong>{' '}
          {reasoning}
        </p>
        <div class="why-test">
          <Comparisons of={comparisons} />
          {call && routine && position && (
            <p>
              {call.kind === 'part' ? (
                <PartLink part={call.part as number} />
              ) : (
                <RoutineLink name={routine} />
              )}
              {link && <a href={sitePath(`/lab/${link}`)}>See this call in the lab</a>}
              {onCall && (
                <button type="button" onClick={() => onCall(position)}>
                  Go to this call
                </button>
              )}
            </p>
          )}
        </div>
        <div class="why-history">
          <History {...props} />
        </div>
      </div>
    </div>
  );
}
