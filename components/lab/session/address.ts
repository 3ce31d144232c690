// Keeps the session where a reload will find it: in the address bar and, if it is the reader's own, in storage.

import {
  MAX_LINK_FRAMES,
  MAX_SHARED_LENGTH,
  readLabLink,
  writeLabLink,
} from '../../../engine/files/index.ts';
import { countFrames } from '../../../engine/replay/index.ts';
import { flushAddress, followAddress, replaceAddress, writeAddressSoon } from '../../runtime/address-bar.ts';
import { holdIfUnkept } from '../../runtime/shelf.ts';
import { withStorage } from '../../runtime/storage.ts';
import { currentWorld } from '../../runtime/world.ts';
import { fileOf, flightShelf, keepFlight } from './kept-flights.ts';
import { followWorld, isToHand, openFlight, openKept, progress } from './opening.ts';
import { claimed, inputsOf, linkOf, notice, type Session, session, update } from './session.ts';

/** In sessionStorage: the flight that was open as this tab's last page closed. */
const LEFT_OPEN_KEY = 'inside-aviator:left-open';

/** Chromium forgets the history's state if the address is written as a reload begins, as it may be in mid-flight. */
function noteFlightLeftOpen(): void {
  const isAwaitingAnother = progress.peek() !== undefined || notice.peek()?.withDisc;
  const { kept } = session.peek().own ?? {};
  withStorage(() =>
    sessionStorage.setItem(LEFT_OPEN_KEY, kept?.isStored && !isAwaitingAnother ? kept.id : ''),
  );
}

function flightLeftOpen(): string | undefined {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return (load?.type === 'reload' && withStorage(() => sessionStorage.getItem(LEFT_OPEN_KEY))) || undefined;
}

/** The whole address that restores a session, unless it is too long to send. */
export function addressOf(current: Session): string | undefined {
  if (countFrames(inputsOf(current)) > MAX_LINK_FRAMES) return undefined;
  const address = location.origin + location.pathname + writeLabLink(linkOf(current));
  return address.length < MAX_SHARED_LENGTH ? address : undefined;
}

function save(): void {
  const address = addressOf(session.peek());
  if (!address && !session.peek().own) update({ own: claimed(session.peek()) });
  keepFlight(session.peek());
  // Storage can be written as the page closes and the address cannot, so a reload asks storage first.
  const { kept } = session.peek().own ?? {};
  replaceAddress(address ?? location.pathname, { flight: kept?.isStored && kept.id });
}

function openAddress(onOpen: () => void, id: string = history.state?.flight): void {
  const kept = flightShelf.find(id);
  const { hash } = location;
  if (kept && fileOf(kept)) openKept(kept, onOpen);
  else openFlight((worlds) => readLabLink(hash, ...worlds), { onOpen });
}

/** Opens the flight in the address, or else the last that was kept. */
function openFirstFlight(onOpen: () => void): void {
  const blank = session.peek();
  openAddress(onOpen, flightLeftOpen());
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
  let saved = session.peek();
  function write(): void {
    save();
    saved = session.peek();
  }

  openFirstFlight(onLinkOpened);
  let world = currentWorld.peek();
  currentWorld.subscribe((next) => {
    if (next !== world) followWorld();
    world = next;
  });

  session.subscribe((current) => {
    if (current === saved) return;
    writeAddressSoon(write);
    // A flight that has just become the reader's own is saved at once, so that the page's history knows its name.
    if (current.own && !current.own.kept) queueMicrotask(flushAddress);
  });
  function keepUnsaved(): void {
    if (session.peek() !== saved) keepFlight(session.peek());
  }
  addEventListener('pagehide', () => {
    keepUnsaved();
    noteFlightLeftOpen();
  });
  document.addEventListener('visibilitychange', keepUnsaved);
  addEventListener('beforeunload', (event) => {
    keepUnsaved();
    holdIfUnkept(event);
  });
  followAddress(() => openAddress(onLinkOpened));
}
