import type { JSX } from 'preact';

interface Props {
  label: string;
  value: string | number;
  /** Each value, with its words if they differ from it. */
  options: readonly (readonly [value: string | number, words?: string])[];
  onChange: (value: string) => void;
}

/** One of many options, under its label. */
export function Select({ label, value, options, onChange }: Props): JSX.Element {
  return (
    <label class="lab-field">
      <span aria-hidden="true">{label}</span>
      <select
        aria-label={label}
        value={value}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      >
        {options.map(([option, words = option]) => (
          <option key={option} value={option}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
