import type { ComponentChildren, JSX } from 'preact';
import type { Tone } from '../tone.ts';
import './track.css';

export interface TrackMark {
  readonly at: number;
  /** A word or two. Two that are close lean apart on a phone, but three will not fit. */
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

/** The share of the track that a letter takes up there. */
const LETTER_SPACING = 0.03;

function areClose(a: TrackMark | undefined, b: TrackMark | undefined, span: number): boolean {
  if (!a || !b || a.glyph || b.glyph) return false;
  return b.at - a.at < (span * LETTER_SPACING * (a.label.length + b.label.length + 2)) / 2;
}

/** Which way a mark's words hang from its tick to clear a neighbour's: −1 to the left, 1 to the right, or 0. */
function leanOf(marks: readonly TrackMark[], index: number, span: number): number {
  const [before, mark, after] = [-1, 0, 1].map((step) => marks[index + step]);
  return Number(areClose(before, mark, span)) - Number(areClose(mark, after, span));
}

/** A whole run laid out from left to right, with its moments of note underneath. */
export function Track({ min = 0, max, marks = [], onChange, children }: TrackProps): JSX.Element {
  const span = max - min || 1;
  return (
    <div class="track">
      {children}
      {spacedOut(marks, span * GLYPH_SPACING).map(({ at, label, tone = 'grey', glyph }, index, shown) => (
        <button
          key={`${label} ${at}`}
          type="button"
          class={`track-mark tone-${tone}`}
          style={{
            '--at': ((at - min) / span).toFixed(4),
            '--lean': leanOf(shown, index, span) || undefined,
          }}
          aria-label={glyph && label}
          onClick={() => onChange(at)}
        >
          {glyph ?? label}
        </button>
      ))}
    </div>
  );
}
