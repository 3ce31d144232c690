// How each figure of a page was left. The address holds only the last one touched, and Back may load the page afresh.

import { isReturnVisit, visitId } from '../../runtime/address-bar.ts';

/** The figures that have changed, each with a way to get its fragment. */
const changed = new Map<string, () => string>();

function key(): string {
  return `inside-aviator:figures:${visitId()}`;
}

function stored(): Record<string, string> {
  try {
    return isReturnVisit() ? JSON.parse(sessionStorage.getItem(key()) ?? '{}') : {};
  } catch {
    return {};
  }
}

function store(): void {
  const fragments = Object.fromEntries(Array.from(changed, ([id, fragment]) => [id, fragment()]));
  try {
    // A figure that has not woken since the reader came back is still as it was left.
    sessionStorage.setItem(key(), JSON.stringify({ ...stored(), ...fragments }));
  } catch {
    // With storage blocked, only the figure in the address comes back.
  }
}

export function noteChange(id: string, fragment: () => string): void {
  if (changed.size === 0) addEventListener('pagehide', store);
  changed.set(id, fragment);
}

/** The figure's fragment when the reader left this page, if they have come back to it. */
export function leftAs(id: string): string | undefined {
  return stored()[id];
}
