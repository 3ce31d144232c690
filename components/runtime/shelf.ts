// Where everything that a reader makes is kept: a shelf for each kind, and an entry of localStorage for each thing.
//
//   const edits = new Shelf('edit');
//   let kept = edits.keep({ name: 'Bullets with gravity', source });   a new entry
//   kept = edits.keep({ source: better }, kept);                       the same entry, changed
//
// A change is written only over the very version that it was made to. If another tab has been there since, the
// change becomes an entry of its own, under the first. Writing is synchronous, so it works as a page closes.
// Storage has no lock, and each tab hears of a write a little late, so one whose work is written over puts it back.

import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { withStorage } from './storage.ts';

const VERSION = 1;

const ENTRY = v.looseObject({
  version: v.literal(VERSION),
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  /** Tells one version of the work from any other, even one that another tab made at the same instant. */
  stamp: v.fallback(v.optional(v.string()), undefined),
  /** One more than that of the stored version that it was made to replace. */
  revision: v.fallback(v.number(), 0),
  name: v.fallback(v.optional(v.string()), undefined),
  /** The ID of the first of its family. */
  parent: v.fallback(v.optional(v.string()), undefined),
  /** A canopy, as `picturePath` gives it. */
  picture: v.fallback(v.optional(v.string()), undefined),
});
export type Entry = v.InferOutput<typeof ENTRY>;

/** The shelf's own fields, and any others as plain data, which their owner must check when they come back. */
export type Contents = Partial<Pick<Entry, 'name' | 'parent' | 'picture'>> & Record<string, unknown>;

/** One version of one thing. */
export interface Kept {
  readonly id: string;
  /** Exactly what is stored. */
  readonly text: string;
  /** Missing if the text is damaged, or of a later version. */
  readonly entry?: Entry;
  /** False if the browser refused it, so that it lasts only as long as this page. */
  readonly isStored: boolean;
}

/** What the browser has refused, by key, with the stamp of the stored version that it is to replace. */
const refused = signal<ReadonlyMap<string, { text: string; over?: string }>>(new Map());
/** The last version that this page stored under each key. */
const written = new Map<string, string>();
/** Counts changes to the storage, by this tab or another. */
const changes = signal(0);

export const unkeptCount = computed(() => refused.value.size);
/** True once the browser has promised not to clear its storage unasked. */
export const isPersistent = signal(false);

function entryOf(text: string | undefined): Entry | undefined {
  try {
    return v.parse(ENTRY, JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}

function storedText(key: string): string | undefined {
  return withStorage((storage) => storage.getItem(key)) ?? undefined;
}

function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join('-');
}

function forget(key: string): void {
  if (refused.peek().has(key))
    refused.value = new Map([...refused.peek()].filter(([other]) => other !== key));
}

function write(key: string, text: string): void {
  const over = entryOf(storedText(key))?.stamp;
  withStorage((storage) => storage.setItem(key, text));
  if (storedText(key) === text) {
    forget(key);
    written.set(key, text);
  } else refused.value = new Map(refused.peek()).set(key, { text, over });
  changes.value = changes.peek() + 1;
}

/** Gives a version whose key another tab has taken an entry of its own, in the same family. */
function writeBeside(key: string, text: string): void {
  const idAt = key.lastIndexOf(':') + 1;
  forget(key);
  written.delete(key);
  write(key.slice(0, idAt) + newId(), JSON.stringify({ parent: key.slice(idAt), ...JSON.parse(text) }));
}

/** A version made from this page's would be a later one. Any other was written by a tab that had not yet seen it. */
function rescue(key: string): void {
  const text = written.get(key);
  if (text === undefined) return;
  const [ours, theirs] = [entryOf(text), entryOf(storedText(key))];
  if (ours && theirs && theirs.stamp !== ours.stamp && theirs.revision <= ours.revision)
    writeBeside(key, refused.peek().get(key)?.text ?? text);
}

/** Offers the browser again what it refused, since there may now be room. */
function retry(): void {
  for (const [key, { text, over }] of refused.peek()) {
    if (entryOf(storedText(key))?.stamp === over) write(key, text);
    else writeBeside(key, text);
  }
}

let isWatching = false;
let hasAskedToPersist = false;

function watchPage(): void {
  if (isWatching || typeof window === 'undefined') return;
  isWatching = true;
  navigator.storage?.persisted().then(notePersistence);
  addEventListener('storage', ({ key }) => {
    changes.value = changes.peek() + 1;
    if (key) rescue(key);
    retry();
  });
  // A page that comes back from the back/forward cache has heard nothing meanwhile.
  addEventListener('pageshow', () => {
    changes.value = changes.peek() + 1;
  });
  addEventListener('beforeunload', holdIfUnkept);
}

function notePersistence(isGranted: boolean): void {
  isPersistent.value = isGranted;
}

/** Makes the browser ask before leaving. Whoever keeps something during `beforeunload` calls this afterwards. */
export function holdIfUnkept(event: Event): void {
  retry();
  if (unkeptCount.peek() > 0) event.preventDefault();
}

/** The `parent` of something made from this, such as a retry. */
export function familyOf({ id, entry }: Kept): string {
  return entry?.parent ?? id;
}

export class Shelf {
  readonly #prefix: string;

  /** The kind is part of every key, so it is permanent: see docs/formats.md. */
  constructor(kind: string) {
    this.#prefix = `inside-aviator:${kind}:`;
    watchPage();
  }

  /** Everything on the shelf, newest first. It follows other tabs. */
  readonly all = computed((): Kept[] => {
    changes.value;
    const keys = new Set([...(withStorage(Object.keys) ?? []), ...refused.value.keys()]);
    return [...keys]
      .filter((key) => key.startsWith(this.#prefix))
      .flatMap((key) => this.find(key.slice(this.#prefix.length)) ?? [])
      .sort((a, b) => (b.entry?.savedAt ?? 0) - (a.entry?.savedAt ?? 0));
  });

  find(id: string): Kept | undefined {
    const unkept = refused.peek().get(this.#prefix + id);
    const text = unkept?.text ?? storedText(this.#prefix + id);
    return text === undefined ? undefined : { id, text, entry: entryOf(text), isStored: !unkept };
  }

  /**
   * Keeps something new or, given the version that was opened or last kept, a change to that. Fields left out stay
   * as they were. Hold on to the result for next time: its ID may be new.
   */
  keep(contents: Contents, previous?: Kept): Kept {
    const current = previous && this.#unchanged(previous);
    const id = current ? previous.id : newId();
    const entry = {
      ...(current ?? (previous && { ...previous.entry, parent: familyOf(previous) })),
      ...contents,
      version: VERSION,
      savedAt: Date.now(),
      stamp: newId(),
      revision: (entryOf(storedText(this.#prefix + id))?.revision ?? 0) + 1,
    };
    if (!hasAskedToPersist) globalThis.navigator?.storage?.persist().then(notePersistence);
    hasAskedToPersist = true;
    return this.#put(id, entry);
  }

  /** Notes what is not the work itself, such as its name or the reader's place in it, unless the work has moved on. */
  annotate(kept: Kept, notes: Contents): void {
    const current = this.#unchanged(kept);
    if (!current) return;
    const key = this.#prefix + kept.id;
    const text = JSON.stringify({ ...current, ...notes });
    // A note that does not fit leaves the work as safe as it was.
    if (refused.peek().has(key)) this.#put(kept.id, { ...current, ...notes });
    else withStorage((storage) => storage.setItem(key, text));
    changes.value = changes.peek() + 1;
  }

  /** Only ever at the reader's request. */
  remove({ id }: Kept): void {
    forget(this.#prefix + id);
    withStorage((storage) => storage.removeItem(this.#prefix + id));
    changes.value = changes.peek() + 1;
    retry();
  }

  /** The entry as it now stands, if it is still this version of the work. */
  #unchanged({ id, entry }: Kept): Entry | undefined {
    const unkept = refused.peek().get(this.#prefix + id);
    if (unkept && unkept.over !== entryOf(storedText(this.#prefix + id))?.stamp) retry();
    const current = this.find(id)?.entry;
    return current?.stamp === entry?.stamp ? current : undefined;
  }

  #put(id: string, entry: object): Kept {
    write(this.#prefix + id, JSON.stringify(entry));
    return this.find(id) as Kept;
  }
}
