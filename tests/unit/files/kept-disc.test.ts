import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { worldToJson } from '../../../engine/world/json.ts';
import { provingGround } from '../world/proving-ground.ts';
import { aviatorDisc, PROVING_GROUND_CHECKSUM } from './discs.ts';

const stored = new Map();
vi.stubGlobal('localStorage', {
  getItem: (key) => stored.get(key) ?? null,
  setItem: (key, value) => stored.set(key, value),
  removeItem: (key) => stored.delete(key),
});

async function openPage() {
  vi.resetModules();
  const page = {
    ...(await import('../../../components/disc/disc.ts')),
    ...(await import('../../../components/runtime/disc-files.ts')),
    ...(await import('../../../components/runtime/world.ts')),
  };
  page.restoreDisc();
  return page;
}

test('a world kept alone opens, and loading the disc adds its files until it is removed', async () => {
  const tables = worldToJson(provingGround());
  stored.set('inside-aviator:world', JSON.stringify({ version: 1, source: 'a.ssd', tables }));
  const first = await openPage();
  expect(first.disc.value.checksum).toBe(PROVING_GROUND_CHECKSUM);
  expect(await first.discFiles()).toEqual({ status: 'worldOnly' });
  await first.insertDisc([{ name: 'a.ssd', bytes: Uint8Array.from(aviatorDisc()) }]);

  const second = await openPage();
  second.madeWorld.value = second.OUR_WORLD;
  expect(second.currentWorld.value).toBe(second.OUR_WORLD);
  const { status, gameFile, panel, image } = await second.discFiles();
  expect([status, gameFile.length, panel.length]).toEqual(['kept', 19_785, 3840]);
  expect(aviatorDisc().equals(image.bytes)).toBe(true);

  await first.removeDisc();
  expect(await second.discFiles()).toEqual({ status: 'worldOnly' });
  second.restoreDisc();
  expect(await second.discFiles()).toEqual({ status: 'none' });
});
