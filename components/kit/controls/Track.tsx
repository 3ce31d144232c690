import type { ComponentChildren, JSX } from 'preact';
import type { Tone } from '../tone.ts';
import './track.css';

export interface TrackMark {
  readonly at: number;
  /** A word or two. Keep such marks well apart: their words do not make way for each other. */
  readonly label: string;
  readonly tone?: Tone;
  /** A sign to show in place of the label. Where signs crowd, the earlier in the list stands for the rest. */
  readonly glyph?: string;
}

export interface TrackProps {
  min?: number;
  max: number;
  /** Moments of note. Each is a button that leads there. */
  marks?: readonly TrackMark[];
  onChange: (value: number) => void;
  /** What lies along the track, from the top down: `Curves` or a `Strip`, and a `Range`. */
  children?: ComponentChildren;
}

/** Signs nearer than this share of the track would overlap on a phone. */
const GLYPH_SPACING = 0.075;

function spacedOut(marks: readonly TrackMark[], spacing: number): TrackMark[] {
  const shown: TrackMark[] = [];
  for (const mark of marks)
    if (!mark.glyph || shown.every(({ at }) => Math.abs(at - mark.at) > spacing)) shown.push(mark);
  return shown.sort((a, b) => a.at - b.at);
}

/** A whole run laid out from left to right, with its moments of note underneath. */
export function Track({ min = 0, max, marks = [], onChange, children }: TrackProps): JSX.Element {
  const span = max - min || 1;
  return (
    <div class="track">
      {children}
      {spacedOut(marks, span * GLYPH_SPACING).map(({ at, label, tone = 'grey', glyph }) => (
        <button
          key={`${label} ${at}`}
          type="button"
          class={`track-mark tone-${tone}`}
          style={{ '--at': ((at - min) / span).toFixed(4) }}
          aria-label={glyph && label}
          onClick={() => onChange(at)}
        >
          {glyph ?? label}
        </button>
      ))}
    </div>
  );
}
