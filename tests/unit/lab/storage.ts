import { vi } from 'vitest';

/** Gives the test a localStorage that holds these entries, and takes `room.characters` in all. */
export function fakeStorage(entries = {}, room = { characters: Infinity }) {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    removeItem: (key) => delete storage[key],
    setItem(key, text) {
      if (Object.values({ ...storage, [key]: text }).join('').length > room.characters)
        throw new Error('Full');
      storage[key] = text;
    },
  });
  vi.stubGlobal('localStorage', Object.assign(storage, entries));
  return storage;
}
