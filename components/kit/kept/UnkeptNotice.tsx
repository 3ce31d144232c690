import type { ComponentChildren, JSX } from 'preact';
import { unkeptCount } from '../../runtime/shelf.ts';
import './kept.css';

/** There for as long as the browser refuses anything that the reader has made. Its children offer a way to save. */
export function UnkeptNotice({ children }: { children?: ComponentChildren }): JSX.Element | null {
  const count = unkeptCount.value;
  if (count === 0) return null;
  return (
    <div class="kept-warning" role="alert">
      <p>
        This browser’s storage is full or blocked, so {count === 1 ? 'something' : `${count} things`} that you
        made here {count === 1 ? 'is' : 'are'} not kept. Save your work before you leave.
      </p>
      {children}
    </div>
  );
}
