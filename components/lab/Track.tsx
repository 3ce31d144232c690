import type { JSX } from 'preact';
import { formatNumber } from '../kit/format.ts';
import { type Incident, type Log, thinOut } from './session/log.ts';

const MARKS = {
  shot: { name: 'Shot', tone: 'gold', glyph: '▲' },
  hit: { name: 'Hit', tone: 'orange', glyph: '✱' },
  crash: { name: 'Crash', tone: 'red', glyph: '✕' },
  tooLate: { name: 'Too late', tone: 'red', glyph: '✕' },
  quit: { name: 'Quit', tone: 'red', glyph: '✕' },
} as const;

/** Marks nearer than this share of the track would overlap, so the weightier stands for both. */
const MARK_SPACING = 0.075;
const WEIGHT = { shot: 0, hit: 1, crash: 2, tooLate: 2, quit: 2 };

function spacedOut(incidents: readonly Incident[], frames: number): Incident[] {
  const shown: Incident[] = [];
  for (const incident of incidents.toSorted((a, b) => WEIGHT[b.kind] - WEIGHT[a.kind]))
    if (shown.every(({ frame }) => Math.abs(frame - incident.frame) > frames * MARK_SPACING))
      shown.push(incident);
  return shown.sort((a, b) => a.frame - b.frame);
}

/** The scales reach at least this far, so that a short level flight does not fill the track. */
const LEAST_SCALE = { feet: 200, mph: 300 };

function curve(values: readonly number[], leastScale: number): { path: string; most: number } {
  const points = thinOut(values, 400);
  const most = Math.max(leastScale, ...points.map(({ y }) => y));
  const path = points.map(({ x, y }) => `${x} ${Math.round(100 - (Math.max(0, y) / most) * 96)}`).join(' ');
  return { path, most };
}

interface Props {
  log: Log;
  /** How many frames there are. The log grows in place, so this is what says that it has changed. */
  frames: number;
  onPick: (frame: number) => void;
}

/** A whole flight from left to right: its height, its speed, and a button for each moment of note. */
export function Track({ log, frames, onPick }: Props): JSX.Element {
  const last = Math.max(1, frames - 1);
  const height = curve(log.heights, LEAST_SCALE.feet);
  const speed = curve(log.speeds, LEAST_SCALE.mph);
  const ticks = new Set(
    log.incidents.map(({ frame }) => `M${(Math.round((frame / last) * 400) * last) / 400} 100v-14`),
  );
  return (
    <>
      <p class="lab-key">
        <span class="tone-blue">Height, to {formatNumber(height.most)} ft</span>
        <span class="tone-green">Speed (dashed), to {speed.most} mph</span>
        <span>▲ shot ✱ hit ✕ crash</span>
      </p>
      <div class="lab-track">
        <svg viewBox={`0 0 ${last} 100`} preserveAspectRatio="none" aria-hidden="true">
          <path class="height" d={`M0 100 ${height.path}V100z`} />
          <path class="speed" d={`M${speed.path}`} />
          <path class="ticks" d={[...ticks].join('')} />
        </svg>
        {spacedOut(log.incidents, last).map(({ frame, kind }) => (
          <button
            key={frame}
            type="button"
            class={`tone-${MARKS[kind].tone}`}
            style={{ left: `${(100 * frame) / last}%` }}
            aria-label={`${MARKS[kind].name} in frame ${frame}`}
            onClick={() => onPick(frame)}
          >
            {MARKS[kind].glyph}
          </button>
        ))}
      </div>
    </>
  );
}
