// Keeps the session where a reload will find it: in the address bar and, if it is the reader's own, in storage.

import { effect, signal } from '@preact/signals';
import { MAX_LINK_FRAMES, MAX_SHARED_LENGTH } from '../../../engine/files/link-format.ts';
import { readLabLink } from '../../../engine/files/link-reader.ts';
import { writeLabLink } from '../../../engine/files/link-writer.ts';
import { currentWorld } from '../../runtime/world.ts';
import { keepFlight, keptFlights, newFlightId } from './kept-flights.ts';
import { followWorld, latestOf, openFlight, past, progress } from './opening.ts';
import { linkOf, mode, notice, type Session, session, update } from './session.ts';

/** Safari throws after 100 writes to the address in 30 seconds. */
const QUIET_MS = 500;
/** While the clock runs there is never a quiet moment, so the flight is saved this often. */
const RUNNING_MS = 2000;

/** True if the reader's flight is in neither the address bar nor storage, so that a reload would lose it. */
export const isAtRisk = signal(false);

/** The whole address that restores a session, unless it is too long to send. */
export function addressOf(current: Session): string | undefined {
  if (current.timeline.length > MAX_LINK_FRAMES) return undefined;
  const address = location.origin + location.pathname + writeLabLink(linkOf(current));
  return address.length < MAX_SHARED_LENGTH ? address : undefined;
}

/** Stores the flight if it is the reader's own, and says whether it was kept. */
function keep(current: Session): boolean {
  const { id, timeline } = current;
  return id !== undefined && keepFlight(id, { ...linkOf(current), flight: timeline.scenario });
}

function save(): void {
  const address = addressOf(session.peek());
  if (!address && !session.peek().id) update({ id: newFlightId() });
  const isKept = keep(session.peek());
  isAtRisk.value = !isKept && !address;
  // Storage can be written as the page closes and the address cannot, so a reload asks storage first.
  history.replaceState(isKept ? { flight: session.peek().id } : null, '', address ?? location.pathname);
}

function followAddress(onOpen: () => void): void {
  const kept = keptFlights().find(({ id }) => id === history.state?.flight);
  const { hash } = location;
  openFlight(kept?.read ?? ((worlds) => readLabLink(hash, ...worlds)), { id: kept?.id, onOpen });
}

/** Opens the flight in the address or else the last that was kept. The other kept flights are there for undo. */
function openFirstFlight(onOpen: () => void): void {
  const blank = session.peek();
  const notOpen = (): void => {
    past.value = past.peek().filter(({ id }) => id !== session.peek().id);
  };
  past.value = keptFlights();
  followAddress(() => {
    notOpen();
    onOpen();
  });
  if (session.peek() !== blank || progress.peek() !== undefined || notice.peek()) return;
  const latest = latestOf(past.peek());
  if (!latest) followWorld();
  else {
    openFlight(latest.read, {
      id: latest.id,
      onOpen() {
        notOpen();
        followWorld();
      },
    });
  }
}

/** Ties the session to the page for as long as the page lasts. `onLinkOpened` is called after each link. */
export function connectToPage(onLinkOpened: () => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let saved = session.peek();
  function cancel(): void {
    clearTimeout(timer);
    timer = undefined;
  }
  function flush(): void {
    cancel();
    if (session.peek() === saved) return;
    save();
    saved = session.peek();
  }

  openFirstFlight(onLinkOpened);
  let world = currentWorld.peek();
  currentWorld.subscribe((next) => {
    if (next !== world) followWorld();
    world = next;
  });

  effect(() => {
    const isRunning = mode.value !== 'paused';
    if (session.value === saved || (isRunning && timer)) return;
    cancel();
    // A flight that has just become the reader's own is saved at once, so that the page's history knows its name.
    const isNew = session.value.id !== undefined && session.value.id !== saved.id;
    timer = setTimeout(flush, isNew ? 0 : isRunning ? RUNNING_MS : QUIET_MS);
  });
  // Once a reload has begun, a write to the address makes Chromium forget the history's state, so these only store.
  function keepUnsaved(): void {
    if (session.peek() !== saved) keep(session.peek());
  }
  addEventListener('pagehide', keepUnsaved);
  document.addEventListener('visibilitychange', keepUnsaved);
  addEventListener('beforeunload', (event) => {
    keepUnsaved();
    if (isAtRisk.peek()) event.preventDefault();
  });
  addEventListener('hashchange', () => {
    cancel();
    followAddress(onLinkOpened);
  });
}
