import type { JSX } from 'preact';
import './controls.css';
import './toggle.css';

interface Props {
  label: string;
  value: boolean;
  onChange: (value: boolean) => void;
}

export function Toggle({ label, value, onChange }: Props): JSX.Element {
  return (
    <label class="control toggle">
      <input type="checkbox" autocomplete="off" checked={value} onChange={() => onChange(!value)} />
      {label}
    </label>
  );
}
