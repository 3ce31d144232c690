import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './Button.tsx';

interface Props {
  onPick: (file: File, ...others: File[]) => void;
  /** Lets the reader choose several at once. */
  multiple?: boolean;
  primary?: boolean;
  children: ComponentChildren;
}

/** Opens the browser's file chooser. It offers every file, since a name says nothing of what is inside. */
export function FileButton({ onPick, multiple, primary, children }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  function picked({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const [file, ...others] = currentTarget.files ?? [];
    // Otherwise choosing the same file again would be no change.
    currentTarget.value = '';
    if (file) onPick(file, ...others);
  }
  return (
    <>
      <Button primary={primary} onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input ref={input} type="file" multiple={multiple} hidden onChange={picked} />
    </>
  );
}
