// @ts-check
// npm test

import { buildIfStale } from './building.mjs';
import { findBrowser, HOW_TO_GET_A_BROWSER } from './find-browser.mjs';
import { installIfMissing, runTool } from './project.mjs';

// The tests expect the site at the root of its server, and built from these sources.
delete process.env.SITE_URL;
delete process.env.BASE_URL;

installIfMissing();
runTool('vitest', 'vitest', 'run');
buildIfStale();
runTool('vitest', 'vitest', 'run', '--config', 'tests/package/vitest.config.ts');

if (findBrowser()) {
  runTool('@playwright/test', 'playwright', 'test');
} else {
  const { CHROME_PATH, CI } = process.env;
  const cause = CHROME_PATH
    ? `CHROME_PATH (${CHROME_PATH}) is not a file`
    : 'no Chrome or Chromium was found';
  console.error(`\nLEFT OUT: the browser tests (tests/browser), because ${cause}. The rest passed.`);
  console.error(HOW_TO_GET_A_BROWSER);
  if (CI === 'true') {
    console.error('With CI=true, leaving tests out is a failure.');
    process.exit(1);
  }
}
