import type { JSX, TargetedMouseEvent } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Timeline } from '../../../engine/replay/timeline.ts';
import { allLines } from '../../../engine/world/geometry.ts';
import { followArrows } from '../../kit/controls/dragging.ts';
import { clamp } from '../../kit/vec.ts';
import { FIRST_FRAME, LAST_FRAME } from './experiments/bridge-flight.ts';
import { stripPaths } from './strip-paths.ts';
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

function Cells({ timeline, lines }: { timeline: Timeline; lines: readonly number[] }): JSX.Element {
  const paths = useMemo(
    () => stripPaths(timeline, lines, FIRST_FRAME, LAST_FRAME),
    [timeline, String(lines)],
  );
  return (
    <svg viewBox={`0 -0.5 ${FRAMES} ${lines.length}`} preserveAspectRatio="none" aria-hidden="true">
      {paths.map(([stage, d]) => (
        <path key={stage} class={`stage-${stage}`} data-term={`stage-${stage}`} d={d} />
      ))}
    </svg>
  );
}

/** A row for each line and a column for each frame, with the picked row enlarged underneath. */
export function VerdictStrip({ timeline, line, frame, onPick }: Props): JSX.Element {
  const lines = allLines(timeline.world);
  function pick(row: number, column: number): void {
    onPick({ line: clamp(row, 0, lines.length - 1), frame: clamp(column, FIRST_FRAME, LAST_FRAME) });
  }
  function cellAt({
    currentTarget,
    clientX,
    clientY,
  }: TargetedMouseEvent<HTMLElement>): [row: number, column: number] {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return [
      Math.floor(((clientY - top) / height) * lines.length),
      FIRST_FRAME + Math.floor(((clientX - left) / width) * FRAMES),
    ];
  }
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
        <Cells timeline={timeline} lines={lines} />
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
        <Cells timeline={timeline} lines={[line]} />
      </div>
    </div>
  );
}
