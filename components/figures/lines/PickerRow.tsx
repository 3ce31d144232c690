import type { ComponentChildren, JSX } from 'preact';
import './picker-row.css';

/** Some words about the picked line, with a LinePicker beside them where there is room. */
export function PickerRow({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="picker-row">{children}</div>;
}
