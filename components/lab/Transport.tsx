import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../kit/controls/Button.tsx';
import { Range } from '../kit/controls/Range.tsx';
import { Select } from '../kit/controls/Select.tsx';
import { formatFrameNumber, formatNumber } from '../kit/format.ts';
import { pace, pause, replayFlight } from './session/flying.ts';
import { goTo, mode, session } from './session/session.ts';
import { Track } from './Track.tsx';

const PACES: readonly (readonly [number, string])[] = [
  [0.25, '¼ pace'],
  [0.5, '½ pace'],
  [1, 'BBC pace'],
  [2, '2× pace'],
  [4, '4× pace'],
];

/** The timeline, and the controls that move along it a frame at a time. */
export function Transport(): JSX.Element {
  const { timeline, log, position } = session.value;
  const { frame } = position;
  const last = timeline.length - 1;
  const isReplaying = mode.value === 'replaying';
  const toFrame = (to: number): void => goTo({ frame: to });
  const track = useMemo(() => <Track log={log} frames={last + 1} onPick={toFrame} />, [log, last]);
  return (
    <section class="lab-transport" aria-label="Timeline">
      {track}
      <Range
        label="Frame"
        value={frame}
        min={0}
        max={last}
        valueText={`${formatFrameNumber(frame)} of ${last}`}
        onChange={toFrame}
      />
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
