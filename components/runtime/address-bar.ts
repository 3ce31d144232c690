// The one way to keep the address in step with a page, and a page with its address.

/** Safari throws after 100 writes in 30 seconds. */
const WRITE_MS = 500;

/** How the address came to name what it does: by a link in the page, by Back or Forward, or from outside. */
export type Arrival = 'link' | 'history' | 'outside';

let pending: { write: () => void; timer: ReturnType<typeof setTimeout> } | undefined;
const followers = new Set<(arrival: Arrival) => void>();
let visit: string | undefined;
let latest: Arrival | undefined;

function cancel(): void {
  clearTimeout(pending?.timer);
  pending = undefined;
}

/** Makes a write that is waiting, now. */
export function flushAddress(): void {
  const write = pending?.write;
  cancel();
  write?.();
}

/** Changes the address at once. `state` is added to what the history holds for it. */
export function replaceAddress(address: string, state?: object): void {
  cancel();
  history.replaceState({ ...history.state, ...state }, '', address);
}

/** Changes the address at once, so that Back returns to the present one. No follower is told. */
export function pushAddress(address: string): void {
  flushAddress();
  history.pushState({ visit: visitId() }, '', address);
}

/** Has `write` call `replaceAddress` within half a second, unless a later call or a link takes its place. */
export function writeAddressSoon(write: () => void): void {
  visitId();
  const from = location.href;
  // The timer can fire after Back has changed the address, but before the page has been told.
  const writeUnlessLeft = (): void => (location.href === from ? write() : undefined);
  pending = { write: writeUnlessLeft, timer: pending?.timer ?? setTimeout(flushAddress, WRITE_MS) };
}

function listen(): void {
  let clicked: string | undefined;
  function tell(arrival: Arrival): void {
    latest = arrival;
    for (const follow of followers) follow(arrival);
  }
  addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
    flushAddress();
    // The browser says nothing of a link to where it already is.
    if (link.href !== location.href) clicked = link.href;
    else if (link.hash) tell('link');
  });
  addEventListener('hashchange', () => {
    const byLink = clicked === location.href ? 'link' : 'outside';
    const arrival = history.state?.visit ? 'history' : byLink;
    clicked = undefined;
    cancel();
    if (arrival !== 'history') replaceAddress(location.href, { visit });
    tell(arrival);
  });
}

/** Names this stay on the page. Each of its entries in the history bears the name, so it outlasts leaving and coming back. */
export function visitId(): string {
  if (visit) return visit;
  visit = String(history.state?.visit ?? Math.random());
  if (!history.state?.visit) replaceAddress(location.href, { visit });
  listen();
  return visit;
}

/** How the reader last went to a fragment, if they have since the page loaded. For whatever woke too late to be told. */
export function lastArrival(): Arrival | undefined {
  return latest;
}

/** Whether the page was loaded by Back or Forward. */
export function isReturnVisit(): boolean {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return load?.type === 'back_forward';
}

/** Calls `follow` whenever the reader goes to a fragment of this page, even the one on show. Returns a function that stops it. */
export function followAddress(follow: (arrival: Arrival) => void): () => void {
  visitId();
  followers.add(follow);
  return () => followers.delete(follow);
}
