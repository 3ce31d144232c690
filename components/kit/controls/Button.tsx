import type { ComponentChildren, JSX } from 'preact';
import './controls.css';

const ICONS = {
  play: 'M4 2l10 6-10 6z',
  pause: 'M3 2h3.5v12H3zM9.5 2H13v12H9.5z',
  back: 'M10 1.6 11.4 3l-5 5 5 5-1.4 1.4L3.6 8z',
  forward: 'M6 1.6 4.6 3l5 5-5 5L6 14.4 12.4 8z',
};

interface Props {
  onClick: () => void;
  /** The button's words. A button with only an icon needs a `label` in their place. */
  children?: ComponentChildren;
  icon?: keyof typeof ICONS;
  label?: string;
  primary?: boolean;
  /** A disabled button keeps the focus, so that stepping to the end does not lose the keyboard's place. */
  disabled?: boolean;
}

export function Button({ onClick, children, icon, label, primary, disabled }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={['button', primary && 'primary', !children && 'icon-only'].filter(Boolean).join(' ')}
      aria-label={label}
      title={label}
      aria-disabled={disabled || undefined}
      onClick={disabled ? undefined : () => onClick()}
    >
      {icon && (
        <svg viewBox="0 0 16 16" width="15" height="15" aria-hidden="true">
          <path d={ICONS[icon]} />
        </svg>
      )}
      {children}
    </button>
  );
}
