import { existsSync, linkSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { writeWorld } from '../../../engine/files/world-json.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { discCommand } from '../../../src/cli/commands/disc.ts';
import { aviatorDisc, passingForTheOriginal } from '../files/discs.ts';

const folder = mkdtempSync(join(tmpdir(), 'disc-'));
afterAll(() => rmSync(folder, { recursive: true }));
const at = (name: string) => `${folder}/${name}`;
const run = (from, world, out) => discCommand.run({ from: at(from), world: at(world), out: at(out) }, '');

const disc = aviatorDisc(passingForTheOriginal());
writeFileSync(at('a.ssd'), disc);
writeFileSync(at('a.zip'), zipSync({ 'games/A.ssd': disc }));
writeFileSync(at('ours.json'), writeWorld(ACORNSVILLE));
writeFileSync(
  at('unsafe.json'),
  writeWorld({ ...ACORNSVILLE, maxObjDistance: new Uint8Array(40).fill(200) }),
);
symlinkSync(at('a.ssd'), at('soft.ssd'));
linkSync(at('a.ssd'), at('hard.ssd'));

test('writes the image out of a zip, or into one', async () => {
  await run('a.zip', 'ours.json', 'b.ssd');
  expect(readFileSync(at('b.ssd')).equals(aviatorDisc(ACORNSVILLE))).toBe(true);
  await run('a.zip', 'ours.json', 'b.zip');
  expect(aviatorDisc(ACORNSVILLE).equals(unzipSync(readFileSync(at('b.zip')))['A.ssd'])).toBe(true);
});

test.each(['a.ssd', './a.ssd', 'soft.ssd', 'hard.ssd', 'ours.json'])(
  'will not write over its input as %s',
  async (out) => {
    await expect(run('a.ssd', 'ours.json', out)).rejects.toThrow(/would write over the input/);
    expect(readFileSync(at('a.ssd')).equals(disc)).toBe(true);
  },
);

test('writes nothing for an unsafe world', async () => {
  await expect(run('a.ssd', 'unsafe.json', 'c.ssd')).rejects.toThrow(/unsafe\.json: .*safety rule/);
  expect(existsSync(at('c.ssd'))).toBe(false);
});
