import { join } from 'node:path';
import { type Browser, chromium } from '@playwright/test';
import { serveSite } from '../../src/cli/site-server.ts';
import { findBrowser } from '../browser/helpers/find-browser.ts';

/** Serves this build and then BASELINE's, and opens a browser, for as long as a measurement takes. */
export async function withBothSites(measure: (browser: Browser, urls: string[]) => Promise<void>) {
  const { BASELINE } = process.env;
  if (!BASELINE) {
    console.log('Skipped. Set BASELINE to the folder of another checkout that has been built.');
    process.exit();
  }
  const sites = await Promise.all(['.', BASELINE].map((folder) => serveSite(join(folder, 'dist'), 0)));
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    await measure(
      browser,
      sites.map(({ url }) => url),
    );
  } finally {
    await browser.close();
    for (const site of sites) site.close();
  }
}
