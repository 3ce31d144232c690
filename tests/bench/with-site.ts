import { type Browser, chromium } from '@playwright/test';
import { serveSite } from '../../src/cli/site-server.ts';
import { findBrowser } from '../browser/helpers/find-browser.ts';

/** Serves the built site and opens a browser, for as long as a measurement takes. */
export async function withSite(measure: (browser: Browser, url: string) => Promise<void>) {
  const site = await serveSite('dist', 0);
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    await measure(browser, site.url);
  } finally {
    await browser.close();
    site.close();
  }
}
