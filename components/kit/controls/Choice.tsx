import type { JSX } from 'preact';
import './controls.css';
import './choice.css';

interface Props<T> {
  label: string;
  /** Each value with its words, in order. */
  options: readonly (readonly [value: T, words: string])[];
  value: T;
  onChange: (value: T) => void;
  /** Leaves the label to screen readers, where the options speak for themselves. */
  hideLabel?: boolean;
}

/** One of a few options, as a row of joined buttons. */
export function Choice<T extends string | number>(props: Props<T>): JSX.Element {
  const { label, options, value, onChange, hideLabel } = props;
  return (
    // A form of its own keeps these radio buttons apart from others of the same name on the page.
    <form class="control choice" autocomplete="off" onSubmit={(event) => event.preventDefault()}>
      {!hideLabel && (
        <span class="control-name" aria-hidden="true">
          {label}
        </span>
      )}
      <div role="radiogroup" aria-label={label}>
        {options.map(([option, words]) => (
          <label key={option}>
            <input type="radio" name="choice" checked={option === value} onChange={() => onChange(option)} />
            {words}
          </label>
        ))}
      </div>
    </form>
  );
}
