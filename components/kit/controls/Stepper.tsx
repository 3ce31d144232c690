import type { ComponentChildren, JSX } from 'preact';
import { Button } from './Button.tsx';
import { Range, type RangeProps } from './Range.tsx';
import './stepper.css';

interface Props extends Omit<RangeProps, 'step'> {
  /** The name of the step on show. */
  name?: string;
  /** A sentence about it. Room is kept for two lines, or three on a phone. */
  children?: ComponentChildren;
}

/** Back and forward through a short run of steps. */
export function Stepper({ name, children, ...range }: Props): JSX.Element {
  const { label, value, onChange, min, max } = range;
  const noun = label.toLowerCase();
  const place = `${label} ${value} of ${max}`;
  return (
    <div class="stepper">
      <div class="control">
        <Button
          icon="back"
          label={`Previous ${noun}`}
          disabled={value <= min}
          onClick={() => onChange(value - 1)}
        />
        <Button
          icon="forward"
          label={`Next ${noun}`}
          disabled={value >= max}
          onClick={() => onChange(value + 1)}
        />
        <div class="stepper-track" style={{ '--gaps': max - min }}>
          <Range {...range} valueText={name ? `${place}: ${name}` : place} />
        </div>
        <span class="control-value" aria-hidden="true">
          {value} / {max}
        </span>
      </div>
      {children && (
        <p>
          {name && <strong>{name}</strong>} {children}
        </p>
      )}
    </div>
  );
}
