// What `npm start`, `npm test` and an install from git ask of npm, in a small clone with an npm that only takes notes.

import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const BUILT = {
  'node_modules/astro/package.json': '',
  'lib/cli.js': '',
  'dist/index.html': '<link rel="canonical" href="http://localhost:4321/">',
  'dist/pagefind/pagefind.js': '',
};

function cloneWith(products = {}) {
  const cwd = mkdtempSync(join(tmpdir(), 'inside-aviator-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const folders = ['components', 'content', 'engine', 'public', 'src', 'tests/recordings'];
  const sources = [
    ...folders.map((folder) => `${folder}/a`),
    'astro.config.mjs',
    'package-lock.json',
    'tsconfig.json',
  ];
  for (const [name, text] of Object.entries({
    ...Object.fromEntries(sources.map((name) => [name, ''])),
    'package.json': '{"devDependencies":{"astro":"5"}}',
    'npm.cjs': 'console.log(process.argv[2])',
    ...products,
  })) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  function asks(script, variables = {}) {
    const env = {
      npm_execpath: 'npm.cjs',
      npm_lifecycle_event: script,
      npm_config_local_prefix: cwd,
      ...variables,
    };
    const { status, stdout, stderr } = spawnSync(process.execPath, [resolve('src/scripts/ready.mjs')], {
      cwd,
      env,
      encoding: 'utf8',
    });
    expect([status, stdout]).toEqual([0, '']);
    return stderr.split('\n').filter(Boolean);
  }
  return { cwd, asks };
}

test('a fresh clone is installed and built, unless it is only being installed for itself', () => {
  const { asks } = cloneWith();
  expect(asks('start')).toEqual(['ci', 'run']);
  expect(asks('prepare', { npm_config_local_prefix: tmpdir() })).toEqual(['ci', 'run']);
  expect(asks('prepare')).toEqual([]);
});

test('a built clone is built again only for another address, or a change of source', () => {
  const { cwd, asks } = cloneWith(BUILT);
  const elsewhere = { SITE_URL: 'https://example.org/a' };
  expect(asks('start')).toEqual([]);
  expect(asks('start', elsewhere)).toEqual(['run']);
  expect(asks('test', elsewhere)).toEqual([]);
  const later = new Date(Date.now() + 60_000);
  utimesSync(join(cwd, 'engine/a'), later, later);
  expect(asks('start')).toEqual(['run']);
});
