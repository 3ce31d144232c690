import type { JSX } from 'preact';
import { Select, type SelectProps } from '../../kit/controls/Select.tsx';

/** A Select with its label printed over it. */
export function Menu<T extends string | number>(props: SelectProps<T>): JSX.Element {
  return (
    <div class="lab-field">
      <span aria-hidden="true">{props.label}</span>
      <Select {...props} />
    </div>
  );
}
