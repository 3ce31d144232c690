import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import './select.css';

type Option<T> = readonly [value: T, words: string];

export interface SelectProps<T> {
  label: string;
  /** Each value with its words, in order. */
  options: readonly Option<T>[];
  value: T;
  onChange: (value: T) => void;
}

/** One of many options, as the browser's own menu. For a few, use a Choice. */
export function Select<T extends string | number>({
  label,
  options,
  value,
  onChange,
}: SelectProps<T>): JSX.Element {
  // There can be hundreds, and a figure that is playing would otherwise draw them in every frame.
  const items = useMemo(
    () =>
      options.map(([option, words]) => (
        <option key={option} value={option}>
          {words}
        </option>
      )),
    [String(options)],
  );
  return (
    <select
      class="select"
      aria-label={label}
      autocomplete="off"
      value={value}
      onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex][0])}
    >
      {items}
    </select>
  );
}
