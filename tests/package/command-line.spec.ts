import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { dashboardDigests, digestOfFlat, testBackground } from '../conformance/recordings.ts';
import { anotherGamesDisc, aviatorDisc } from '../unit/files/discs.ts';
import { node, scratchFolder, started } from './running.ts';

const CLI = resolve('lib/cli.js');
const GUNS = resolve('tests/recordings/scenarios/03-guns.json');
const GROUND = resolve('tests/recordings/proving-ground.json');
const DIGESTS = readFileSync('tests/recordings/digests/03-guns.txt', 'utf8').trim().split(/\r?\n/);

const folder = scratchFolder();
const run = (...args: string[]) => node([CLI, ...args], folder);
for (const [name, content] of Object.entries({
  'short.json': '{"seed":1,"steps":[{"frames":3}]}',
  'long.json': '{"seed":1,"steps":[{"frames":1000000}]}',
  'bad.json': '{"seed":1,"steps":[{"frames":3,"keys":["jump"]}]}',
  'original.json': '{"world":"d93297f5","seed":1,"steps":[]}',
  'huge.json': Buffer.alloc(2 ** 24 + 1, ' '),
  'game.zip': zipSync({ 'AVIATOR.SSD': aviatorDisc() }),
  'noise.bin': testBackground(),
  'short.bin': testBackground().subarray(1),
  'other.ssd': anotherGamesDisc(),
})) {
  writeFileSync(join(folder, name), content);
}

describe('replay', () => {
  test('prints the original’s digests, and a world’s warnings apart from them', () => {
    const { status, stdout, stderr } = run('replay', GUNS, '--world', 'game.zip');
    expect([status, stdout]).toEqual([0, `${DIGESTS.join('\n')}\n`]);
    expect(stderr).toMatch(/^inside-aviator: warning: game\.zip: Rule 15/);
  });

  test('prints one frame alone, as a digest or as the state that was digested', () => {
    const frame = ['replay', GUNS, '--world', GROUND, '--frame', '200'];
    expect(run(...frame).stdout).toBe(`${DIGESTS[200]}\n`);
    const state = run(...frame, '--states').stdout.trimEnd();
    expect(createHash('sha256').update(state).digest('hex').slice(0, 8)).toBe(DIGESTS[200]);
  });

  test('stops quietly when its reader has gone', async () => {
    const { child } = await started([CLI, 'replay', join(folder, 'long.json'), '--states']);
    child.stdout.destroy();
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    expect([status, stderr]).toEqual([0, '']);
  });
});

describe('the dashboard', () => {
  const flight = [GUNS, '--world', GROUND];

  test('has the original’s digests over the panel that is given, and others over ours', () => {
    const digests = dashboardDigests('03-guns');
    expect(run('replay', ...flight, '--dashboard', '--panel', 'noise.bin').stdout).toBe(
      `${digests.join('\n')}\n`,
    );
    const frame = ['replay', ...flight, '--dashboard', '--frame', '200'];
    expect(digestOfFlat(JSON.parse(run(...frame, '--panel', 'noise.bin', '--states').stdout))).toBe(
      digests[200],
    );
    const overOurs = run(...frame).stdout.trim();
    expect([overOurs.length, overOurs === digests[200]]).toEqual([8, false]);
  });

  test('is drawn with the whole screen', () => {
    const draw = (...panel: string[]) => {
      expect(
        run('render', 'short.json', '--frame', '2', '--screen', '--out', 'screen.png', ...panel).status,
      ).toBe(0);
      return readFileSync(join(folder, 'screen.png'));
    };
    const png = draw();
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1280, 1024]);
    expect(draw('--panel', 'noise.bin').equals(png)).toBe(false);
  });

  test.each([
    [
      ['--dashboard', '--panel', 'short.bin'],
      1,
      'short.bin: A panel is 3,840 bytes of screen memory, and this file has 3,839.',
    ],
    [['--panel', 'noise.bin'], 2, '--panel needs --dashboard.'],
  ])('refuses %j', (options, status, message) => {
    expect(run('replay', 'short.json', ...options)).toEqual({
      status,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describe('world', () => {
  test('prints the tables from a disc', () => {
    expect(JSON.parse(run('world', '--world', 'game.zip').stdout)).toEqual(
      JSON.parse(readFileSync(GROUND, 'utf8')),
    );
  });

  test('prints the world that replay uses by default', () => {
    writeFileSync(join(folder, 'ours.json'), run('world').stdout);
    const byDefault = run('replay', 'short.json');
    expect(byDefault).toEqual({
      status: 0,
      stdout: expect.stringMatching(/^([\da-f]{8}\n){3}$/),
      stderr: '',
    });
    expect(run('replay', 'short.json', '--world', 'ours.json')).toEqual(byDefault);
  });
});

test.each([
  ['a.png', '\x89PNG'],
  ['b.SVG', '<svg'],
])('render writes %s', (name, start) => {
  expect(run('render', 'short.json', '--frame', '2', '--out', name)).toEqual({
    status: 0,
    stdout: '',
    stderr: '',
  });
  expect(readFileSync(join(folder, name), 'latin1').slice(0, 4)).toBe(start);
});

test('--help and --version', () => {
  expect(run('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
  expect(run('replay', '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('Usage:') });
});

test.each([
  ['replay missing.json', 1, 'missing.json: Cannot read it: no such file'],
  ['replay .', 1, 'it is a folder'],
  ['replay bad.json --world game.zip', 1, 'bad.json: steps[0].keys[0] must be one of'],
  ['replay huge.json', 1, '16 MB'],
  ['replay original.json --world game.zip', 1, 'd93297f5, not 914a187a'],
  ['replay short.json --frame 3', 1, 'There is no frame 3: short.json has frames 0 to 2.'],
  ['world --world other.ssd', 1, 'other.ssd: Aviator is not on this disc'],
  ['render short.json --frame 0 --out nowhere/a.png', 1, 'Cannot write it'],
  ['', 2, 'No command'],
  ['fly', 2, 'no command "fly"'],
  ['replay', 2, 'needs a scenario'],
  ['replay short.json --fast', 2, "Unknown option '--fast'"],
  ['replay short.json --frame -1', 2, '--frame'],
  ['replay short.json --frame 1.5', 2, 'whole number'],
  ['world game.zip', 2, 'did not expect "game.zip"'],
  ['world --states', 2, 'no --states option'],
  ['render short.json --frame 0 --out a.gif', 2, '.png or .svg'],
  ['serve --port 65536', 2, 'at most 65535'],
])('"%s" gets one message', (command, status, cause) => {
  const result = run(...command.split(' ').filter(Boolean));
  expect(result).toEqual({ status, stdout: '', stderr: expect.stringMatching(/^inside-aviator: .*\n$/) });
  expect(result.stderr).toContain(cause);
});
