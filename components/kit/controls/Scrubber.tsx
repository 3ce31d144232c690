import type { JSX } from 'preact';
import { Button } from './Button.tsx';
import { Range } from './Range.tsx';
import { Track, type TrackProps } from './Track.tsx';
import './scrubber.css';

interface Props extends Omit<TrackProps, 'children'> {
  label?: string;
  value: number;
  /** With `onToggle`, adds a button to play and pause. */
  playing?: boolean;
  onToggle?: () => void;
  format?: (value: number) => string;
}

/** A track with a thumb at the moment on show. */
export function Scrubber(props: Props): JSX.Element {
  const { label = 'Frame', value, onChange, min = 0, max, playing, onToggle, marks, format = String } = props;
  const run = { min, max, onChange };
  return (
    <div class={marks ? 'control scrubber marked' : 'control scrubber'}>
      {onToggle && (
        <Button icon={playing ? 'pause' : 'play'} label={playing ? 'Pause' : 'Play'} onClick={onToggle} />
      )}
      <Track {...run} marks={marks}>
        <Range {...run} label={label} value={value} valueText={format(value)} />
      </Track>
      <span class="control-value" style={{ minWidth: `${format(max).length}ch` }} aria-hidden="true">
        <small>{label}</small>
        {format(value)}
      </span>
    </div>
  );
}
