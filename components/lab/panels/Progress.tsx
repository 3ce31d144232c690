import type { JSX } from 'preact';

export function Progress({ label, value }: { label: string; value: number }): JSX.Element {
  return (
    <label class="lab-progress">
      {label} <progress value={value} />
    </label>
  );
}
