import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { SEEDED } from '../files/mangling.ts';
import { fakeStorage } from './storage.ts';

/** A page of its own, on the same storage. */
async function openTab() {
  vi.resetModules();
  const page = new EventTarget();
  vi.stubGlobal('window', page);
  vi.stubGlobal('navigator', {});
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  const module = await import('../../../components/runtime/shelf.ts');
  const hear = (key) => page.dispatchEvent(Object.assign(new Event('storage'), { key }));
  return { ...module, shelf: new module.Shelf('note'), hear };
}

const stored = (storage) => Object.values(storage).map((text) => JSON.parse(text as string));

function wouldAsk(tab) {
  const leaving = new Event('beforeunload', { cancelable: true });
  tab.holdIfUnkept(leaving);
  return leaving.defaultPrevented;
}

test('a change replaces the version that it was made to, and keeps its name', async () => {
  const storage = fakeStorage();
  const { shelf } = await openTab();
  const first = shelf.keep({ name: 'One', words: 'a' });
  shelf.annotate(first, { name: 'Mine' });
  expect(shelf.keep({ words: 'ab' }, first).id).toBe(first.id);
  expect(stored(storage)).toMatchObject([{ version: 1, name: 'Mine', words: 'ab' }]);
});

test('a tab that is behind neither writes over the other’s work nor loses its own', async () => {
  const storage = fakeStorage();
  const [a, b] = [await openTab(), await openTab()];
  const first = a.shelf.keep({ words: 'a', at: 1 });
  b.shelf.keep({ words: 'ab', at: 2 }, b.shelf.find(first.id));
  a.shelf.annotate(first, { at: 0 });
  a.shelf.keep({ words: 'ac' }, first);
  expect(stored(storage)).toMatchObject([
    { words: 'ab', at: 2 },
    { words: 'ac', parent: first.id },
  ]);
});

test.each([
  ['changes it', (shelf, kept) => shelf.keep({ words: 'ac' }, kept), 'ac'],
  ['only looks about in it', (shelf, kept) => shelf.annotate(kept, { at: 1 }), 'a'],
])('a change survives a tab that has not yet heard of it, and %s', async (_, act, theirs) => {
  const storage = fakeStorage();
  const [a, b] = [await openTab(), await openTab()];
  const first = a.shelf.keep({ words: 'a' });
  const key = `inside-aviator:note:${first.id}`;
  b.shelf.keep({ words: 'ab' }, first);
  // A browser gives each tab a copy of the storage, and this is what A's still holds.
  storage[key] = first.text;
  act(a.shelf, first);
  for (const tab of [a, b, a, b]) tab.hear(key);
  expect(stored(storage)).toMatchObject([{ words: theirs }, { words: 'ab', parent: first.id }]);
});

test('a change that another tab carries on from is not kept twice', async () => {
  const storage = fakeStorage();
  const [a, b] = [await openTab(), await openTab()];
  const first = a.shelf.keep({ words: 'a' });
  b.shelf.keep({ words: 'ab' }, first);
  a.hear(Object.keys(storage)[0]);
  expect(stored(storage)).toMatchObject([{ words: 'ab' }]);
});

test('whatever two tabs do, and however the room comes and goes, each one’s work is all there in the end', async () => {
  const tabs = [await openTab(), await openTab()];
  // The worst that a clock can do is to give every change the same date.
  const clock = vi.spyOn(Date, 'now').mockReturnValue(0);
  onTestFinished(() => clock.mockRestore());
  const move = fc.tuple(fc.nat(1), fc.constantFrom('add', 'add', 'open', 'look', 'fill', 'free'));
  const property = fc.property(fc.array(move, { minLength: 8, maxLength: 30 }), (moves) => {
    const room = { characters: Infinity };
    const storage = fakeStorage({}, room);
    const held = [];
    const written = [];
    for (const [order, [who, action]] of moves.entries()) {
      const { shelf } = tabs[who];
      if (action === 'fill' || action === 'free') room.characters = action === 'fill' ? 0 : Infinity;
      if (action === 'open') held[who] = shelf.find(Object.keys(storage)[0]?.split(':')[2]);
      if (action === 'look' && held[who]) shelf.annotate(held[who], { at: order });
      if (action !== 'add') continue;
      written.push(`${held[who]?.entry.words ?? ''}${order},`);
      held[who] = shelf.keep({ words: written.at(-1) }, held[who]);
    }
    room.characters = Infinity;
    expect(tabs.map(wouldAsk)).toEqual([false, false]);
    const kept = stored(storage).map(({ words }) => words);
    expect(written.filter((words) => !kept.some((other) => other.startsWith(words)))).toEqual([]);
  });
  fc.assert(property, SEEDED);
});

test('what does not fit is listed, counted and asked about until there is room, and pushes nothing out', async () => {
  const storage = fakeStorage({}, { characters: 200 });
  const tab = await openTab();
  const old = tab.shelf.keep({ words: 'x'.repeat(100) });
  const { id } = tab.shelf.keep({ words: 'y'.repeat(100) });
  expect(Object.values(storage)).toEqual([old.text]);
  expect(tab.shelf.all.value.filter(({ isStored }) => !isStored)).toMatchObject([{ id }]);
  expect([tab.unkeptCount.value, wouldAsk(tab)]).toEqual([1, true]);
  tab.shelf.remove(old);
  expect(tab.shelf.all.value).toMatchObject([{ id, isStored: true }]);
  expect([tab.unkeptCount.value, wouldAsk(tab)]).toEqual([0, false]);
});

test('what is damaged, or from a later version, is listed and left as it is', async () => {
  const strange = {
    'inside-aviator:note:a': '{"version":1,"sav',
    'inside-aviator:note:b': '{"version":2,"savedAt":5}',
  };
  const storage = fakeStorage(strange);
  const { shelf } = await openTab();
  expect(shelf.all.value.map(({ entry }) => entry)).toEqual([undefined, undefined]);
  for (const kept of shelf.all.value) {
    shelf.annotate(kept, { name: 'New' });
    shelf.keep({ words: 'a' }, kept);
  }
  expect({ ...storage }).toMatchObject(strange);
});

test('the browser is asked, once, not to clear its storage', async () => {
  fakeStorage();
  const persist = vi.fn(async () => true);
  const { shelf, isPersistent } = await openTab();
  vi.stubGlobal('navigator', { storage: { persist } });
  shelf.keep({}, shelf.keep({}));
  await vi.waitUntil(() => isPersistent.value);
  expect(persist).toHaveBeenCalledOnce();
});
