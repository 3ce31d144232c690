import { range } from 'd3-array';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { stageOf, VERDICTS, verdictCodesAt } from '../../../engine/questions/index.ts';
import type { Timeline } from '../../../engine/replay/index.ts';
import { allLines } from '../../../engine/world/index.ts';
import { followArrows } from '../../kit/controls/dragging.ts';
import { clamp } from '../../kit/vec.ts';
import { cellUnder } from '../../kit/views/pointer.ts';
import { Strip, type StripRow } from '../../kit/views/Strip.tsx';
import { FIRST_FRAME, LAST_FRAME } from './experiments/bridge-flight.ts';
import './verdict-strip.css';

export interface StripCell {
  readonly line: number;
  readonly frame: number;
}

interface Props extends StripCell {
  timeline: Timeline;
  onPick: (cell: StripCell) => void;
}

const FRAMES = LAST_FRAME - FIRST_FRAME + 1;
const FRAME_TICKS = [50, 100, 150, 200];

/** The longer stretches of one kind of line, for the margin: the first, the last, and a name. */
const BANDS = [
  [1, 11, 'runway'],
  [14, 23, 'bridge'],
  [24, 46, 'water'],
  [47, 59, 'trees, river'],
  [62, 75, 'river'],
  [78, 134, 'fields'],
  [135, 160, 'aliens'],
  [161, 188, 'town'],
] as const;

const STAGE_OF_CODE = VERDICTS.map(stageOf);

/** The stage of each line in each frame. The queue, where most lines are, is left as bare ground. */
function stagesOf(timeline: Timeline): StripRow[] {
  const kinds = STAGE_OF_CODE.map((stage) => (stage === 'queued' ? undefined : `stage-${stage}`));
  const columns = range(FIRST_FRAME, LAST_FRAME + 1).map((frame) => verdictCodesAt(timeline, frame));
  return allLines(timeline.world).map((line) => columns.map((codes) => kinds[codes[line]]));
}

/** A row for each line and a column for each frame, with the picked row enlarged underneath. */
export function VerdictStrip({ timeline, line, frame, onPick }: Props): JSX.Element {
  const lines = allLines(timeline.world);
  function pick(row: number, column: number): void {
    onPick({ line: clamp(row, 0, lines.length - 1), frame: clamp(column, FIRST_FRAME, LAST_FRAME) });
  }
  function cellAt(event: MouseEvent): [row: number, column: number] {
    const { x, y } = cellUnder(event, FRAMES, lines.length);
    return [y, FIRST_FRAME + x];
  }
  const rows = useMemo(() => stagesOf(timeline), [timeline]);
  const whole = useMemo(() => <Strip rows={rows} />, [rows]);
  const across = (at: number): string => `${(((at - FIRST_FRAME + 0.5) / FRAMES) * 100).toFixed(2)}%`;
  const down = (rows: number): string => `${((rows / lines.length) * 100).toFixed(2)}%`;
  return (
    <div
      class="verdict-strip"
      style={{ '--x': across(frame), '--y': down(line + 0.5), '--rows': lines.length }}
    >
      <div class="strip-bands" aria-hidden="true">
        {BANDS.map(([first, last, name]) => (
          <span key={first} style={{ top: down(first), height: down(last - first + 1) }}>
            {name}
          </span>
        ))}
      </div>
      <div
        class="strip-cells strip-all"
        role="slider"
        tabIndex={0}
        aria-label="Every line in every frame. Left and right change the frame, and up and down the line"
        aria-valuemin={FIRST_FRAME}
        aria-valuemax={LAST_FRAME}
        aria-valuenow={frame}
        aria-valuetext={`Line ${line}, frame ${frame}`}
        onClick={(event) => pick(...cellAt(event))}
        onMouseMove={(event) => event.buttons === 1 && pick(...cellAt(event))}
        onKeyDown={(event) => followArrows(event, ({ x, y }) => pick(line + y, frame + x))}
      >
        {whole}
      </div>
      <div class="strip-ticks" aria-hidden="true">
        <b>frame</b>
        {FRAME_TICKS.map((tick) => (
          <span key={tick} style={{ left: across(tick) }}>
            {tick}
          </span>
        ))}
      </div>
      <b class="strip-name">line {line}</b>
      <div class="strip-cells strip-row" aria-hidden="true" onClick={(event) => pick(line, cellAt(event)[1])}>
        <Strip rows={[rows[line] ?? []]} />
      </div>
    </div>
  );
}
