// Keeps the world where it will be found again: on the shelf, in the address bar, and on show for the atlas and the lab.

import {
  baseOf,
  InputError,
  type MadeWorld,
  MissingWorldError,
  readChanges,
  readWorkshopLink,
  writeWorkshopLink,
} from '../../../engine/files/index.ts';
import { watchDisc } from '../../disc/dialog.tsx';
import { bases, madeOnShow, remake, showMadeWorld } from '../../disc/made-world.ts';
import type { EntryKind } from '../../kit/links/atlas.tsx';
import { followAddress, replaceAddress, writeAddressSoon } from '../../runtime/address-bar.ts';
import { type Kept, Shelf } from '../../runtime/shelf.ts';
import { discWorld } from '../../runtime/world.ts';
import { showBench } from './show-bench.ts';
import { pickFor } from './subject.ts';
import { FIRST_PICK, message, past, pick, replaceWork, work } from './work.ts';

export const worldShelf = new Shelf('made');

export function changesIn({ entry }: Kept): string | undefined {
  return typeof entry?.made === 'string' ? entry.made : undefined;
}

/** What a world is called until the reader calls it something else. */
export function titleOf({ names = [] }: MadeWorld): string {
  return (
    names
      .map(({ name }) => name)
      .slice(0, 3)
      .join(', ') || 'My world'
  );
}

export function addressOf({ made }: MadeWorld): string {
  return location.origin + location.pathname + (made ? writeWorkshopLink(made) : '');
}

export function startAfresh(): void {
  const [base] = bases();
  replaceWork({ base, world: base, picked: FIRST_PICK, own: {} });
}

/** Tries again to open a world whose base was missing, unless the reader has gone on to another. */
let awaitingDisc: (() => void) | undefined;

/** Opens a world, or says why not and changes nothing. `read` may find that there is nothing to open. */
export function openWorld(read: () => string | undefined, kept?: Kept): void {
  try {
    const made = read();
    if (made === undefined || (made === work.peek().world.made && !kept)) return;
    const world = readChanges(made, bases());
    const own = { kept: kept ?? worldShelf.all.peek().find((each) => changesIn(each) === made) };
    replaceWork({
      base: baseOf(made, bases()),
      world,
      picked: { feature: (world.names?.at(-1) ?? { key: FIRST_PICK.feature }).key },
      own,
    });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const needsDisc = error instanceof MissingWorldError;
    awaitingDisc = needsDisc ? () => openWorld(read, kept) : undefined;
    message.value = { text: error.message, isProblem: true, needsDisc };
  }
}

function openAddress(): void {
  const { hash } = location;
  const [, kind, id] = /^#(line|point|object)(?:=|%3d)(\d+)\W*$/.exec(hash.toLowerCase()) ?? [];
  if (!kind) {
    openWorld(() => readWorkshopLink(hash));
    return;
  }
  const picked = pickFor(work.peek().world, { kind: kind as EntryKind, id: Number(id) });
  if (picked) pick(picked);
  else
    message.value = {
      text: `There is nothing to change in ${kind} ${id.slice(0, 6)}: it is no part of any shape on the map.`,
    };
  showBench();
}

/** Only an edit puts a world on the shelf. One that is undone to nothing leaves its first change there. */
function keep(previous: MadeWorld): void {
  const { world, own } = work.peek();
  if (!world.made || (own.kept && changesIn(own.kept) === world.made)) return;
  const name = own.kept && worldShelf.find(own.kept.id)?.entry?.name;
  const lastKept = previous.made ? previous : remake((own.kept && changesIn(own.kept)) ?? '');
  const isNamedByReader = name && lastKept && name !== titleOf(lastKept);
  own.kept = worldShelf.keep(
    { made: world.made, ...(!isNamedByReader && { name: titleOf(world) }) },
    own.kept,
  );
}

function followDisc(): void {
  const { world, base } = work.peek();
  if (awaitingDisc) awaitingDisc();
  else if (!world.made && base !== bases()[0]) startAfresh();
}

/** Ties the work to the page for as long as the page lasts. */
export function connectToPage(): void {
  watchDisc();
  discWorld.subscribe(followDisc);
  const onShow = madeOnShow();
  const latest = onShow && remake(onShow);
  if (latest) openWorld(() => onShow);
  openAddress();
  // The address trails an edit by up to half a second, so a reload may find an older world in it.
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (latest && load?.type === 'reload' && work.peek().world.made !== onShow) {
    openWorld(() => onShow);
    replaceAddress(addressOf(latest));
  }
  past.value = [];

  let last = work.peek();
  showMadeWorld(last.world);
  work.subscribe((next) => {
    const previous = last;
    last = next;
    if (next.world === previous.world) return;
    awaitingDisc = undefined;
    if (next.own === previous.own) keep(previous.world);
    showMadeWorld(next.world);
    writeAddressSoon(() => replaceAddress(addressOf(work.peek().world)));
  });
  followAddress(openAddress);
}
