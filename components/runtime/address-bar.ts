// Keeps the address bar in step with the figure last touched. Safari throws after 100 writes in 30 seconds,
// so a write waits until the reader has left the controls alone for half a second.

const QUIET_MS = 500;

let pending: ReturnType<typeof setTimeout> | undefined;

function cancel(): void {
  clearTimeout(pending);
}

export function showInAddressBar(fragment: () => string): void {
  cancel();
  pending = setTimeout(() => history.replaceState(history.state, '', fragment()), QUIET_MS);
  // A link that is followed in the meantime must not be overwritten.
  addEventListener('hashchange', cancel, { once: true });
}
