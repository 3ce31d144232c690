import type { JSX } from 'preact';
import './controls.css';

export interface RangeProps {
  label: string;
  value: number;
  onChange: (value: number) => void;
  min: number;
  max: number;
  step?: number;
}

/** The native range input that the slider, the scrubber and the stepper are built on. */
export function Range(props: RangeProps & { valueText: string }): JSX.Element {
  const { label, value, onChange, min, max, step = 1, valueText } = props;
  return (
    <input
      type="range"
      class="range"
      style={{ '--filled': `${Math.round(((value - min) / (max - min || 1)) * 1000) / 10}%` }}
      aria-label={label}
      aria-valuetext={valueText}
      autocomplete="off"
      min={min}
      max={max}
      step={step}
      value={value}
      onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
    />
  );
}
