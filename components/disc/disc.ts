// The reader's own world: reading it from a file, keeping it, and putting it on show.

import { signal } from '@preact/signals';
import * as v from 'valibot';
import { checkFileSize, InputError, printable } from '../../engine/files/input-error.ts';
import { type LoadedWorld, readWorld } from '../../engine/files/world-file.ts';
import { worldToJson } from '../../engine/world/json.ts';
import { retrieve, store, WORLD_KEY, withStorage } from '../runtime/storage.ts';
import { currentWorld, OUR_WORLD } from '../runtime/world.ts';

export interface Disc extends Omit<LoadedWorld, 'hasKnownCode'> {
  /** False if the browser would not store it, so that it lasts only as long as this page. */
  readonly isKept: boolean;
}

const VERSION = 1;
const MAX_SOURCE_LENGTH = 200;
const STORED = v.object({ version: v.literal(VERSION), source: v.string(), tables: v.unknown() });

export const disc = signal<Disc | undefined>(undefined);

function show(next: Disc | undefined): void {
  disc.value = next;
  const name = next?.isKnownRelease ? 'the original’s, from your disc' : 'the world from your file';
  currentWorld.value = next ? { world: next.world, name } : OUR_WORLD;
}

/** A file's bytes. One that is too large is refused unread. */
export async function bytesOf(file: File): Promise<Uint8Array> {
  checkFileSize(file.size);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new InputError('It cannot be read. If it is a folder, choose the file inside it.');
  }
}

/** Puts a file's world on show, or throws an InputError and changes nothing. */
export async function insertDisc(file: File): Promise<void> {
  const loaded = readWorld(await bytesOf(file), file.name);
  const isKept = store(WORLD_KEY, {
    version: VERSION,
    source: loaded.source,
    tables: worldToJson(loaded.world),
  });
  // The world that this one replaces must not come back on the next page.
  if (!isKept) withStorage((storage) => storage.removeItem(WORLD_KEY));
  show({ ...loaded, isKept });
}

export function removeDisc(): void {
  withStorage((storage) => storage.removeItem(WORLD_KEY));
  show(undefined);
}

/** Shows the stored world, if there is one. It goes through the same checks as a file. */
export function restoreDisc(): void {
  const stored = v.safeParse(STORED, retrieve(WORLD_KEY));
  if (disc.peek() || !stored.success) return;
  const { source, tables } = stored.output;
  try {
    const loaded = readWorld(new TextEncoder().encode(JSON.stringify(tables)));
    show({ ...loaded, source: printable(source, MAX_SOURCE_LENGTH), isKept: true });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}
