import type { JSX } from 'preact';
import type { Tone } from '../tone.ts';
import { Button } from './Button.tsx';
import { Range } from './Range.tsx';
import './scrubber.css';

export interface ScrubberMark {
  readonly at: number;
  /** A word or two. Keep marks well apart: their labels do not make way for each other. */
  readonly label: string;
  readonly tone?: Tone;
}

interface Props {
  label?: string;
  value: number;
  onChange: (value: number) => void;
  min?: number;
  max: number;
  /** With `onToggle`, adds a button to play and pause. */
  playing?: boolean;
  onToggle?: () => void;
  /** Moments of note. Each is a button that leads there. */
  marks?: readonly ScrubberMark[];
  /** A value for each position from `min` to `max`, such as the height, drawn along the track. */
  profile?: readonly number[];
  format?: (value: number) => string;
}

const PROFILE_POINTS = 120;

function profilePath(values: readonly number[]): string {
  const count = Math.min(values.length, PROFILE_POINTS);
  const samples = Array.from(
    { length: count },
    (_, i) => values[Math.round((i * (values.length - 1)) / (count - 1))],
  );
  const [least, most] = [Math.min(0, ...samples), Math.max(...samples)];
  const height = (value: number): number => Math.round(((most - value) / (most - least || 1)) * 100);
  return `M0 100 ${samples.map((value, i) => `${Math.round((i * 1000) / (count - 1))} ${height(value)}`).join(' ')}V100z`;
}

/** A whole run laid out from left to right, with a thumb at the moment on show. */
export function Scrubber(props: Props): JSX.Element {
  const {
    label = 'Frame',
    value,
    onChange,
    min = 0,
    max,
    playing,
    onToggle,
    marks,
    profile,
    format = String,
  } = props;
  return (
    <div class={marks ? 'control scrubber marked' : 'control scrubber'}>
      {onToggle && (
        <Button icon={playing ? 'pause' : 'play'} label={playing ? 'Pause' : 'Play'} onClick={onToggle} />
      )}
      <div class="scrubber-track">
        {profile && profile.length > 1 && (
          <svg viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true">
            <path d={profilePath(profile)} />
          </svg>
        )}
        <Range
          label={label}
          value={value}
          onChange={onChange}
          min={min}
          max={max}
          valueText={format(value)}
        />
        {marks?.map(({ at, label: name, tone = 'grey' }) => (
          <button
            key={`${name} ${at}`}
            type="button"
            class={`scrubber-mark tone-${tone}`}
            style={{ '--at': ((at - min) / (max - min || 1)).toFixed(4) }}
            onClick={() => onChange(at)}
          >
            {name}
          </button>
        ))}
      </div>
      <span class="control-value" style={{ minWidth: `${format(max).length}ch` }} aria-hidden="true">
        <small>{label}</small>
        {format(value)}
      </span>
    </div>
  );
}
