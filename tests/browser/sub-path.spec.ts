// Only a build shows whether the bundler's own addresses, for chunks, workers and search, keep to a sub-path.

import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { serveSite } from '../../src/cli/site-server.ts';
import { crawl } from './helpers/crawl.ts';
import { awaken, expect, test } from './helpers/test.ts';

const SITE_URL = 'https://example.org/games/aviator/';
const FOLDER = '.astro/sub-path';

test('a build for a sub-path keeps every link and request under it, search included', async ({ page }) => {
  // Only the build needs so long.
  test.setTimeout(1_800_000);
  execFileSync(process.execPath, ['node_modules/astro/astro.js', 'build', '--silent', '--outDir', FOLDER], {
    env: { ...process.env, SITE_URL },
  });
  const { pages, faults } = crawl(FOLDER, '/games/aviator/');
  expect(pages).toBeGreaterThan(200);
  expect(faults).toEqual([]);
  expect(readFileSync(`${FOLDER}/sitemap-0.xml`, 'utf8')).toContain(
    `<loc>${SITE_URL}articles/bullets/</loc>`,
  );

  expect(readFileSync(`${FOLDER}/sitemap-0.xml`, 'utf8')).not.toContain('/embed/');

  const site = await serveSite(FOLDER, 0);
  const missing = [];
  page.on('response', (response) => response.status() >= 400 && missing.push(response.url()));
  try {
    await page.goto(site.url);
    await page.keyboard.press('/');
    await page.keyboard.type('&247F');
    await page.keyboard.press('Enter');
    // The shortcut works once the new page has loaded, which is later than its address changes.
    await page.waitForURL(`${site.url}routines/fireguns/`);

    await page.keyboard.press('/');
    await page.keyboard.type('Browning');
    await page
      .getByRole('option', { name: /^Bullets/ })
      .first()
      .click();
    await expect(page).toHaveURL(new RegExp(`^${site.url}articles/bullets/`));
    await expect(page.locator('meta[property="og:image"]')).toHaveAttribute(
      'content',
      new RegExp(`^${SITE_URL}`),
    );

    const figure = await awaken(page.locator('#spawn'));
    await figure.getByRole('button', { name: 'Embed' }).click();
    const code = page.getByLabel('The HTML to paste');
    await expect(code).toHaveAttribute('aria-busy', 'false');
    expect(await code.inputValue()).toContain(`src="${site.url}embed/bullets/spawn/#`);
    await page.keyboard.press('Escape');
    await figure.getByRole('link', { name: 'Open in the lab' }).click();
    await expect(page).toHaveURL(new RegExp(`^${site.url}lab/#`));
    await expect(page.locator('.source mark')).toBeVisible();
    expect(missing).toEqual([]);

    await page.goto(`${site.url}routines/FireGuns/`);
    await expect(page).toHaveURL(`${site.url}routines/fireguns/`);
  } finally {
    site.close();
    rmSync(FOLDER, { recursive: true });
  }
});
