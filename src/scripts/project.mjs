// @ts-check
// What the npm scripts share. They are plain JavaScript, since they must run before anything is installed,
// and they use no shell, so that they work alike on Linux, macOS and Windows.

import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = resolve(fileURLToPath(import.meta.url), '../../..');

/**
 * Runs a Node program in the project's folder. If it fails, so does this script.
 * @param {string[]} args
 * @returns {void}
 */
export function runNode(...args) {
  const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' };
  // Scripts read the tarball's name from what `npm pack` prints, so the build must keep out of that.
  const output = process.env.npm_command === 'pack' ? process.stderr : process.stdout;
  const { status } = spawnSync(process.execPath, args, {
    cwd: ROOT,
    env,
    stdio: ['inherit', output, 'inherit'],
  });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs a command that an installed package provides.
 * @param {string} packageName
 * @param {string} command
 * @param {string[]} args
 * @returns {void}
 */
export function runTool(packageName, command, ...args) {
  const folder = join(ROOT, 'node_modules', packageName);
  runNode(join(folder, readManifest(folder).bin[command]), ...args);
}

/** @returns {void} */
export function installIfMissing() {
  const { dependencies, devDependencies } = readManifest(ROOT);
  const names = Object.keys({ ...dependencies, ...devDependencies });
  if (names.every((name) => existsSync(join(ROOT, 'node_modules', name, 'package.json')))) return;

  const npm = process.env.npm_execpath;
  if (!npm) {
    console.error('The dependencies are missing. Run "npm ci" first.');
    process.exit(1);
  }
  console.error('Installing the dependencies…');
  // The flags overrule what an outer npm passes down, such as --global or NODE_ENV=production.
  runNode(npm, 'ci', '--include=dev', '--global=false', '--dry-run=false', '--no-audit', '--no-fund');
}

/**
 * @param {string} folder
 * @returns {Record<'bin' | 'dependencies' | 'devDependencies', Record<string, string>>}
 */
function readManifest(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}
