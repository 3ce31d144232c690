// The reader's own world: reading it from a file, keeping it, and putting it on show.

import { batch, signal } from '@preact/signals';
import * as v from 'valibot';
import type { NamedFile } from '../../engine/files/index.ts';
import {
  checkFileSize,
  InputError,
  type LoadedWorld,
  printable,
  readWorld,
  readWorldAmong,
} from '../../engine/files/index.ts';
import { labelled, worldToJson } from '../../engine/world/index.ts';
import { forgetDiscFiles, keepDiscFiles } from '../runtime/disc-files.ts';
import { retrieve, store, WORLD_KEY, withStorage } from '../runtime/storage.ts';
import { discWorld } from '../runtime/world.ts';

export interface Disc
  extends Pick<LoadedWorld, 'world' | 'checksum' | 'source' | 'isKnownRelease' | 'warnings'> {
  /** False if the browser would not store it, so that it lasts only as long as this page. */
  readonly isKept: boolean;
  readonly filesId?: string;
}

const VERSION = 1;
const MAX_SOURCE_LENGTH = 200;
const STORED = v.object({
  version: v.literal(VERSION),
  source: v.string(),
  tables: v.unknown(),
  files: v.optional(v.string()),
});

export const disc = signal<Disc | undefined>(undefined);

function show(next: Disc | undefined): void {
  const name = next?.isKnownRelease ? 'the original’s, from your disc' : 'the world from your file';
  batch(() => {
    disc.value = next;
    discWorld.value = next && { world: labelled(next.world), name, filesId: next.filesId };
  });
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

/** Puts the world in some files on show, or throws an InputError and changes nothing. */
export async function insertDisc(files: readonly NamedFile[]): Promise<void> {
  const loaded = readWorldAmong(files);
  const filesId = `${loaded.checksum}-${Date.now()}`;
  // The files go first, so that they are there when another tab hears of the world.
  await keepDiscFiles(filesId, loaded);
  const tables = worldToJson(loaded.world);
  const isKept = store(WORLD_KEY, { version: VERSION, source: loaded.source, tables, files: filesId });
  // The world that this one replaces must not come back on the next page.
  if (!isKept) withStorage((storage) => storage.removeItem(WORLD_KEY));
  show({ ...loaded, isKept, filesId });
  if (!isKept) await forgetDiscFiles({ keepAtHand: true });
}

export async function removeDisc(): Promise<void> {
  withStorage((storage) => storage.removeItem(WORLD_KEY));
  show(undefined);
  await forgetDiscFiles();
}

/** Shows what is stored, which another tab may have changed. It goes through the same checks as a file. */
export function restoreDisc(): void {
  const [shown, stored] = [disc.peek(), storedDisc()];
  if (!stored && !shown?.isKept) return;
  if (stored?.checksum !== shown?.checksum || stored?.filesId !== shown?.filesId) show(stored);
}

function storedDisc(): Disc | undefined {
  const stored = v.safeParse(STORED, retrieve(WORLD_KEY));
  if (!stored.success) return undefined;
  const { source, tables, files } = stored.output;
  try {
    const loaded = readWorld(new TextEncoder().encode(JSON.stringify(tables)));
    return { ...loaded, source: printable(source, MAX_SOURCE_LENGTH), isKept: true, filesId: files };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return undefined;
  }
}
