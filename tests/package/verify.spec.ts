import { writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { writeWorld } from '../../engine/files/world-json.ts';
import { ACORNSVILLE } from '../../engine/world/acornsville/index.ts';
import { worldChecksum } from '../../engine/world/checksum.ts';
import { aviatorDisc, discImage } from '../unit/files/discs.ts';
import { fileWith, passingForTheGame, puppetFile, TWO_FRAMES } from '../unit/machine/stand-ins.ts';
import { node, scratchFolder } from './running.ts';

const folder = scratchFolder();
const otherWorld = { ...ACORNSVILLE, maxLineDistance: ACORNSVILLE.maxLineDistance.with(100, 3) };
for (const [name, content] of Object.entries({
  'two.json': JSON.stringify(TWO_FRAMES),
  'named.json': JSON.stringify({ ...TWO_FRAMES, world: worldChecksum(otherWorld) }),
  'three.json': JSON.stringify({ seed: 1, steps: [...TWO_FRAMES.steps, { frames: 1 }] }),
  'world.json': writeWorld(ACORNSVILLE),
  'game.ssd': discImage({ 'AVIA?': puppetFile(TWO_FRAMES) }),
  'changed.ssd': discImage({ 'AVIA?': puppetFile(TWO_FRAMES, otherWorld) }),
  'wild.ssd': discImage({ 'AVIA?': passingForTheGame(fileWith({ 9924: [2] })) }),
  'other.ssd': aviatorDisc(),
})) {
  writeFileSync(join(folder, name), content);
}

test.each([
  ['two.json --disc game.ssd', 0, /^2 frames match\n$/],
  ['two.json --disc game.ssd --world world.json', 0, /^2 frames match\n$/],
  ['named.json --disc changed.ssd', 0, /^2 frames match\n$/],
  ['two.json --disc changed.ssd', 0, /^2 frames match\n.*our Acornsville.*add --world changed\.ssd\n$/],
  ['two.json --disc changed.ssd --world changed.ssd', 0, /^2 frames match\n.*Rule 17.*\n$/],
  ['three.json --disc game.ssd', 1, /^Frame 2 differs in \w+/],
  ['two.json --disc wild.ssd', 1, /^Frame 0 could not be run.*&26C4/],
  ['two.json --disc other.ssd', 1, /other\.ssd: This copy gives its world, but it cannot be run/],
  ['two.json --disc world.json', 1, /does not hold the game’s whole program/],
  ['two.json', 2, /verify needs --disc/],
])('verify %s exits with %i', (args, code, message) => {
  const { status, stdout, stderr } = node([resolve('lib/cli.js'), 'verify', ...args.split(' ')], folder);
  expect(stdout + stderr).toMatch(message);
  expect(status).toBe(code);
});
