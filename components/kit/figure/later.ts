// Lets a control and the main picture answer first, while costly details catch up after the next paint.

import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';

/** While a control is dragged, the details catch up this often. */
const CATCH_UP_MS = 100;

/** A value that follows the given one, once the page has been painted. */
export function useLater<T extends string | number>(value: T): T {
  const [shown, setShown] = useState(value);
  const shownAt = useRef(-Infinity);
  useEffect(() => {
    if (value === shown) return;
    function catchUp(): void {
      shownAt.current = performance.now();
      setShown(value);
    }
    const wait = shownAt.current + CATCH_UP_MS - performance.now();
    if (wait <= 0) return catchUp();
    const timer = setTimeout(catchUp, wait);
    return () => clearTimeout(timer);
  }, [value, shown]);
  return shown;
}

interface Props {
  /** What the children wait for. Any other change reaches them at once, so their own controls never lag. */
  of: string | number;
  children: ComponentChildren;
}

/** Keeps its old children until `of` has caught up. Preact does not draw the same children twice. */
export function Later({ of, children }: Props): ComponentChildren {
  const shown = useRef(children);
  if (useLater(of) === of) shown.current = children;
  return shown.current;
}
