// Keeps the session where a reload will find it: in the address bar and, if it is the reader's own, in storage.

import { effect } from '@preact/signals';
import { MAX_LINK_FRAMES, MAX_SHARED_LENGTH } from '../../../engine/files/link-format.ts';
import { readLabLink } from '../../../engine/files/link-reader.ts';
import { writeLabLink } from '../../../engine/files/link-writer.ts';
import { holdIfUnkept } from '../../runtime/shelf.ts';
import { currentWorld } from '../../runtime/world.ts';
import { fileOf, flightShelf, keepFlight } from './kept-flights.ts';
import { followWorld, isToHand, openFlight, openKept, progress } from './opening.ts';
import { claimed, linkOf, mode, notice, type Session, session, update } from './session.ts';

/** Safari throws after 100 writes to the address in 30 seconds. */
const QUIET_MS = 500;
/** While the clock runs there is never a quiet moment, so the flight is saved this often. */
const RUNNING_MS = 2000;

/** The whole address that restores a session, unless it is too long to send. */
export function addressOf(current: Session): string | undefined {
  if (current.timeline.length > MAX_LINK_FRAMES) return undefined;
  const address = location.origin + location.pathname + writeLabLink(linkOf(current));
  return address.length < MAX_SHARED_LENGTH ? address : undefined;
}

function save(): void {
  const address = addressOf(session.peek());
  if (!address && !session.peek().own) update({ own: claimed(session.peek()) });
  keepFlight(session.peek());
  // Storage can be written as the page closes and the address cannot, so a reload asks storage first.
  const { kept } = session.peek().own ?? {};
  history.replaceState(kept?.isStored ? { flight: kept.id } : null, '', address ?? location.pathname);
}

function followAddress(onOpen: () => void): void {
  const kept = flightShelf.find(history.state?.flight);
  const { hash } = location;
  if (kept && fileOf(kept)) openKept(kept, onOpen);
  else openFlight((worlds) => readLabLink(hash, ...worlds), { onOpen });
}

/** Opens the flight in the address, or else the last that was kept. */
function openFirstFlight(onOpen: () => void): void {
  const blank = session.peek();
  followAddress(onOpen);
  if (session.peek() !== blank || progress.peek() !== undefined || notice.peek()) return;
  const latest = flightShelf.all.peek().find((kept) => isToHand(fileOf(kept)?.flight.world));
  if (latest) openKept(latest, followWorld);
  if (session.peek() !== blank || progress.peek() !== undefined) return;
  // If that one is damaged, it can say so when it is asked for.
  notice.value = undefined;
  followWorld();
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
    const isNew = session.value.own !== undefined && session.value.own !== saved.own;
    timer = setTimeout(flush, isNew ? 0 : isRunning ? RUNNING_MS : QUIET_MS);
  });
  // Once a reload has begun, a write to the address makes Chromium forget the history's state, so these only store.
  function keepUnsaved(): void {
    if (session.peek() !== saved) keepFlight(session.peek());
  }
  addEventListener('pagehide', keepUnsaved);
  document.addEventListener('visibilitychange', keepUnsaved);
  addEventListener('beforeunload', (event) => {
    keepUnsaved();
    holdIfUnkept(event);
  });
  addEventListener('hashchange', () => {
    cancel();
    followAddress(onLinkOpened);
  });
}
