import { statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const CHROMES = [
  // The same engine without the browser's own windows, which opens a page in about half the time.
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
];

function isFile(path: string) {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The first of some commands that is on PATH. */
export function findCommand(commands: string[], env = process.env) {
  const folders = (env.PATH ?? '').split(delimiter).filter(Boolean);
  return commands.flatMap((command) => folders.map((folder) => join(folder, command))).find(isFile);
}

/** The installers for macOS and Windows do not add to PATH. */
function usualPlaces(env: NodeJS.ProcessEnv) {
  const windowsFolders = [env.PROGRAMFILES, env.LOCALAPPDATA].filter((folder) => folder !== undefined);
  return [
    ...['Google Chrome', 'Chromium'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...windowsFolders.map((folder) => join(folder, 'Google/Chrome/Application/chrome.exe')),
  ];
}

/** The Chrome or Chromium to test with: CHROME_PATH if that is set, or else the first on PATH or in its usual place. */
export function findBrowser(env = process.env) {
  if (env.CHROME_PATH) return [env.CHROME_PATH].find(isFile);
  return findCommand(CHROMES, env) ?? usualPlaces(env).find(isFile);
}
