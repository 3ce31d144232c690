import type { JSX } from 'preact';

/** Without a value, it shows only that something is under way. */
export function Progress({ label, value }: { label: string; value?: number }): JSX.Element {
  return (
    <label class="lab-progress">
      {label} <progress value={value} />
    </label>
  );
}
