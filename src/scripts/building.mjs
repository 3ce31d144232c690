// @ts-check
// Builds the site into dist/ and the library and command line into lib/, and knows when that is needed.

import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT, runTool } from './project.mjs';

const SOURCE_FOLDERS = ['components', 'content', 'engine', 'public', 'src', 'tests/recordings'];
const SOURCE_FILES = ['astro.config.mjs', 'package.json', 'package-lock.json', 'tsconfig.json'];
const PRODUCTS = ['dist/index.html', 'lib/cli.js'];
const STAMP = join(ROOT, '.astro', 'built-from');

/** @returns {void} */
export function build() {
  const fingerprint = fingerprintSources();
  rmSync(STAMP, { force: true });
  buildLibrary();
  runTool('astro', 'astro', 'build');
  mkdirSync(dirname(STAMP), { recursive: true });
  writeFileSync(STAMP, fingerprint);
}

/** @returns {void} */
export function buildLibrary() {
  runTool('vite', 'vite', 'build', '--config', 'src/scripts/bundle.config.ts');
  runTool('typescript', 'tsc', '--project', 'src/scripts/tsconfig.library.json');
}

/** @returns {void} */
export function buildIfStale() {
  const isBuilt = existsSync(STAMP) && PRODUCTS.every((path) => existsSync(join(ROOT, path)));
  if (!isBuilt || readFileSync(STAMP, 'utf8') !== fingerprintSources()) build();
}

/**
 * A hash that changes when a source is edited, added or removed, or the site is given another address.
 * @returns {string}
 */
function fingerprintSources() {
  const hash = createHash('sha256').update(process.env.SITE_URL ?? '');
  for (const path of [...SOURCE_FILES, ...SOURCE_FOLDERS.flatMap(listFolder)]) {
    hash.update(`${path} ${statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs}\n`);
  }
  return hash.digest('hex');
}

/**
 * @param {string} folder
 * @returns {string[]}
 */
function listFolder(folder) {
  if (!existsSync(join(ROOT, folder))) return [];
  const names = readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' });
  return names.map((name) => join(folder, name));
}
