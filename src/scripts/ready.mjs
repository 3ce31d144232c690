// @ts-check
// Installs the dependencies if any is missing, and builds if a source has changed, so that `npm start` and `npm test`
// work on a fresh clone. It is plain JavaScript, since it runs before anything is installed.

import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCE_FOLDERS = ['components', 'content', 'engine', 'public', 'src', 'tests/recordings'];
const SOURCE_FILES = ['astro.config.mjs', 'package.json', 'package-lock.json', 'tsconfig.json'];
/** The first and the last thing that a build writes, and one from between. */
const PRODUCTS = ['lib/cli.js', 'dist/index.html', 'dist/pagefind/pagefind.js'];

const { npm_execpath = '', npm_lifecycle_event: script, npm_config_local_prefix = '.' } = process.env;

/**
 * @param {string[]} args
 * @returns {void}
 */
function npm(...args) {
  // The flags overrule what an outer npm passes down. Programs read the tarball's name from what `npm pack` prints,
  // so this keeps out of the standard output.
  const { status } = spawnSync(
    process.execPath,
    [npm_execpath, ...args, '--global=false', '--dry-run=false'],
    {
      stdio: ['inherit', process.stderr, 'inherit'],
    },
  );
  if (status !== 0) process.exit(status ?? 1);
}

/** @returns {boolean} */
function isInstalled() {
  const { dependencies, devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) =>
    existsSync(join('node_modules', name, 'package.json')),
  );
}

/** @returns {boolean} */
function isBuilt() {
  if (!PRODUCTS.every((path) => existsSync(path))) return false;
  const home = new URL(process.env.SITE_URL || 'http://localhost:4321/').href.replace(/\/?$/, '/');
  if (!readFileSync('dist/index.html', 'utf8').includes(`<link rel="canonical" href="${home}"`)) return false;

  const builtAt = Math.min(...PRODUCTS.map((path) => statSync(path).mtimeMs));
  // The folders count too, since that is where the removal of a file shows.
  const sources = SOURCE_FOLDERS.flatMap((folder) =>
    ['', ...readdirSync(folder, { recursive: true, encoding: 'utf8' })].map((name) => join(folder, name)),
  );
  return [...SOURCE_FILES, ...sources].every((path) => statSync(path).mtimeMs <= builtAt);
}

// npm runs "prepare" after installing in a clone, which needs no build. It also runs it, in place of "prepack", when
// another project installs this one from a git URL, which needs all of it.
if (script === 'prepare' && realpathSync(npm_config_local_prefix) === realpathSync('.')) process.exit(0);
// The tests expect the site at the root of its server.
if (script?.startsWith('test')) delete process.env.SITE_URL;

if (!isInstalled()) npm('ci', '--include=dev', '--no-audit', '--no-fund');
if (!isBuilt()) npm('run', 'build');
