// @ts-check

import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

export const HOW_TO_GET_A_BROWSER = `Install Chrome or Chromium (on Debian: "sudo apt-get install chromium") and put it on PATH,
or set CHROME_PATH to the program itself.`;

/**
 * The Chrome or Chromium to test with: CHROME_PATH if that is set, or else the first on PATH or in its usual place.
 * @param {NodeJS.ProcessEnv} env
 * @returns {string | undefined}
 */
export function findBrowser(env = process.env) {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  const onPath = COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command)));
  const candidates = env.CHROME_PATH ? [env.CHROME_PATH] : [...onPath, ...usualPlaces(env)];
  return candidates.find(isFile);
}

/**
 * The installers for macOS and Windows do not add to PATH.
 * @param {NodeJS.ProcessEnv} env
 * @returns {string[]}
 */
function usualPlaces(env) {
  const windowsFolders = [env.PROGRAMFILES, env.LOCALAPPDATA].filter((folder) => folder !== undefined);
  return [
    ...['Google Chrome', 'Chromium'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...windowsFolders.map((folder) => join(folder, 'Google/Chrome/Application/chrome.exe')),
  ];
}

/**
 * @param {string} path
 * @returns {boolean}
 */
function isFile(path) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
