import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../kit/controls/Button.tsx';
import { Range } from '../kit/controls/Range.tsx';
import { Select } from '../kit/controls/Select.tsx';
import { Track, type TrackMark } from '../kit/controls/Track.tsx';
import { formatFrameNumber, formatNumber } from '../kit/format.ts';
import { Curves } from '../kit/views/Curves.tsx';
import { pace, pause, replayFlight } from './session/flying.ts';
import type { Log } from './session/log.ts';
import { goTo, mode, session } from './session/session.ts';

const PACES: readonly (readonly [number, string])[] = [
  [0.25, '¼ pace'],
  [0.5, '½ pace'],
  [1, 'BBC pace'],
  [2, '2× pace'],
  [4, '4× pace'],
];

/** The lower its rank, the sooner a mark stands for those that crowd it. */
const MARKS = {
  crash: { name: 'Crash', tone: 'red', glyph: '✕', rank: 0 },
  tooLate: { name: 'Too late', tone: 'red', glyph: '✕', rank: 0 },
  quit: { name: 'Quit', tone: 'red', glyph: '✕', rank: 0 },
  hit: { name: 'Hit', tone: 'orange', glyph: '✱', rank: 1 },
  shot: { name: 'Shot', tone: 'gold', glyph: '▲', rank: 2 },
} as const;

function marksOf({ incidents }: Log): TrackMark[] {
  return incidents
    .map(({ frame, kind }) => ({ ...MARKS[kind], at: frame, label: `${MARKS[kind].name} in frame ${frame}` }))
    .sort((a, b) => a.rank - b.rank);
}

function curvesOf({ heights, speeds }: Log): JSX.Element {
  return (
    <Curves
      curves={[
        {
          values: heights,
          tone: 'blue',
          leastTop: 200,
          label: (top) => `Height, to ${formatNumber(top)} ft`,
        },
        {
          values: speeds,
          tone: 'green',
          dashed: true,
          leastTop: 300,
          label: (top) => `Speed (dashed), to ${top} mph`,
        },
      ]}
    />
  );
}

/** The timeline, and the controls that move along it a frame at a time. */
export function Transport(): JSX.Element {
  const { timeline, log, position } = session.value;
  const { frame } = position;
  const last = timeline.length - 1;
  const isReplaying = mode.value === 'replaying';
  const toFrame = (to: number): void => goTo({ frame: to });
  // The log grows in place, so its length is what says that it has changed.
  const [curves, marks] = useMemo(() => [curvesOf(log), marksOf(log)] as const, [log, last]);
  return (
    <section class="lab-transport" aria-label="Timeline">
      <Track max={last} marks={marks} onChange={toFrame}>
        {curves}
        <Range
          label="Frame"
          value={frame}
          min={0}
          max={last}
          valueText={`${formatFrameNumber(frame)} of ${last}`}
          onChange={toFrame}
        />
      </Track>
      <p class="lab-key">▲ shot ✱ hit ✕ crash</p>
      <div class="lab-row">
        <Button
          icon={isReplaying ? 'pause' : 'play'}
          label={isReplaying ? 'Stop the replay' : 'Replay'}
          onClick={isReplaying ? pause : replayFlight}
        />
        <Button icon="back" label="Previous frame" disabled={frame <= 0} onClick={() => toFrame(frame - 1)} />
        <Button
          icon="forward"
          label="Next frame"
          disabled={frame >= last}
          onClick={() => toFrame(frame + 1)}
        />
        <span class="lab-frame">
          <b>{frame < 0 ? 'Set-up' : `Frame ${formatNumber(frame)}`}</b> of {formatNumber(last)}
        </span>
        <Select
          label="Pace"
          options={PACES}
          value={pace.value}
          onChange={(to) => {
            pace.value = to;
          }}
        />
      </div>
    </section>
  );
}
