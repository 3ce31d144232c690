// What came with the reader's world: the game's file, the dashboard's picture and the disc image. They are too large
// for localStorage, and few pages need them, so they are kept in IndexedDB and read only when asked for.

import { type IDBPDatabase, openDB } from 'idb';
import type { LoadedWorld } from '../../engine/files/index.ts';
import { discWorld } from './world.ts';

/** Permanent: see docs/formats.md. */
const DATABASE = 'inside-aviator:disc';
const STORE = 'files';
const VERSION = 1;

type Files = Pick<LoadedWorld, 'gameFile' | 'panel' | 'image'>;

export interface DiscFiles extends Files {
  /**
   * `none`: there is no disc. `worldOnly`: the world was kept without its files, and loading the disc again adds them.
   * `kept`: here is all that the reader's file held, which for JSON is nothing.
   */
  readonly status: 'none' | 'worldOnly' | 'kept';
}

/** The files of the disc that was loaded on this page, which the browser may have refused to keep. */
let atHand: { readonly id: string; readonly files: Files } | undefined;

async function withDatabase<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
  try {
    const database = await openDB(DATABASE, VERSION, { upgrade: (fresh) => fresh.createObjectStore(STORE) });
    return await use(database).finally(() => database.close());
  } catch {
    return undefined;
  }
}

/** The files of the reader's disc. Ask again when `discWorld` changes. */
export async function discFiles(): Promise<DiscFiles> {
  const disc = discWorld.peek();
  if (!disc) return { status: 'none' };
  const id = disc.filesId;
  if (id === undefined) return { status: 'worldOnly' };
  const files: Files | undefined =
    atHand?.id === id ? atHand.files : await withDatabase((database) => database.get(STORE, id));
  return files ? { ...files, status: 'kept' } : { status: 'worldOnly' };
}

/** Keeps these in place of any others. */
export async function keepDiscFiles(id: string, { gameFile, panel, image }: Files): Promise<void> {
  const files = { gameFile, panel, image };
  atHand = { id, files };
  await withDatabase((database) => {
    const { store, done } = database.transaction(STORE, 'readwrite');
    return Promise.all([store.clear(), store.put(files, id), done]);
  });
}

/** With `keepAtHand`, this page still has them. */
export async function forgetDiscFiles({ keepAtHand = false } = {}): Promise<void> {
  if (!keepAtHand) atHand = undefined;
  await withDatabase((database) => database.clear(STORE));
}
