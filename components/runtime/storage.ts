// The browser's storage may be blocked or full, which must cost nothing but the keeping.
// Every page loads this, so it stays tiny.

/** The name under which the reader's disc is stored. It is permanent: see docs/formats.md. */
export const WORLD_KEY = 'inside-aviator:world';

/** The result of something done to the storage, or undefined if the browser refused. */
export function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** Says whether the value was kept. */
export function store(key: string, value: unknown): boolean {
  const text = JSON.stringify(value);
  const isKept = withStorage((storage) => {
    storage.setItem(key, text);
    return true;
  });
  return isKept ?? false;
}

/** What is stored under a key, not yet validated. */
export function retrieve(key: string): unknown {
  return withStorage((storage) => JSON.parse(storage.getItem(key) ?? ''));
}
