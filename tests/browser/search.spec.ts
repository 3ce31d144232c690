import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './helpers/test.ts';

const boxOn = (page) => page.getByRole('combobox', { name: 'Search the site' });
const statusOn = (page) => page.getByRole('dialog').getByRole('status');

async function search(page, query) {
  await page.goto('/about/');
  await page.getByRole('button', { name: 'Search' }).click();
  await boxOn(page).fill(query);
}

for (const [query, address] of [
  ['&247F', '/routines/fireguns/'],
  ['$247F', '/routines/fireguns/'],
  ['0x247F', '/routines/fireguns/'],
  ['&24A0', '/routines/fireguns/'],
  ['point 96', '/atlas/#point=96'],
]) {
  test(`question 9: my debugger stopped at ${query}: what is that?`, async ({ page }) => {
    await page.goto('/articles/bullets/');
    await page.keyboard.press('/');
    // Typed at once, before the index can have arrived.
    await page.keyboard.type(query);
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(address);
  });
}

test('search is fetched only once it is opened, and Escape gives the focus back', async ({ page }) => {
  const fetched = [];
  page.on(
    'request',
    (request) => /search-box|search\.json|pagefind/.test(request.url()) && fetched.push(request.url()),
  );
  await page.goto('/about/', { waitUntil: 'networkidle' });
  expect(fetched).toEqual([]);

  const link = page.getByRole('link', { name: 'Reference', exact: true });
  await link.focus();
  await page.keyboard.press('ControlOrMeta+k');
  await expect(boxOn(page)).toBeFocused();
  await expect(statusOn(page)).toContainText('Try part of a name');
  expect(fetched).not.toEqual([]);
  await page.keyboard.press('Escape');
  await expect(link).toBeFocused();
});

test('symbols come before the full text, and the arrow keys choose', async ({ page }) => {
  await search(page, 'bullets');
  const options = page.getByRole('option');
  await expect(options.first()).toContainText('UpdateBullets');
  await expect(options.last().locator('mark').first()).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const href = await options.nth(2).getAttribute('href');
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(page).toHaveURL(href);
});

test('words find the page that has them', async ({ page }) => {
  await search(page, 'Bresenham');
  await expect(page.getByRole('option', { name: /^DrawCanopyLine/ })).toBeVisible();
});

for (const lost of ['search-box', 'search.json', 'pagefind/']) {
  test(`when ${lost} cannot be fetched, search says so, and works at the next try`, async ({ page }) => {
    const isLost = (url) => url.pathname.includes(lost);
    await page.route(isLost, (route) => route.abort());
    await search(page, 'Bresenham');
    await expect(statusOn(page)).toContainText('could not be fetched');
    await page.unroute(isLost);
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(page.getByRole('option', { name: /^DrawCanopyLine/ })).toBeVisible();
  });
}

for (const [word, name] of [
  ['random', /^Aliens.*An explosion/],
  ['culling', /^Lines/],
  ['hysteresis', /^hysteresis ?glossary/i],
  ['double buffering', /^Drawing/],
]) {
  test(`“${word}” finds the passage about it`, async ({ page }) => {
    await search(page, word);
    await expect(page.getByRole('option', { name }).first()).toBeVisible();
  });
}

test('a routine that the engine does without is found by its address', async ({ page }) => {
  await search(page, '&2535');
  await expect(page.getByRole('option')).toContainText('ScanKeyboard');
  await expect(page.getByRole('option')).toHaveAttribute('href', '/routines/scankeyboard/');
});

test('an empty result says what to try, and what was typed stays text', async ({ page }) => {
  const typed = '<img src=xqzzv onerror=zzvqx()>';
  await search(page, typed);
  await expect(statusOn(page)).toContainText(`Nothing matches “${typed}”. Try part of a name`);
  await expect(page.getByRole('dialog').locator('img')).toHaveCount(0);
  await boxOn(page).fill('FierGuns');
  await expect(page.getByRole('option').first()).toContainText('FireGuns');
});

test('a slash typed into a box stays there', async ({ page }) => {
  await page.goto('/routines/multiply8x8/');
  await page.locator('#own-arguments input').first().press('/');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('the 404 page offers to search for the name in its address', async ({ page }) => {
  await page.goto('/variables/envelopedata/');
  await page.getByRole('button', { name: 'search for it' }).click();
  await expect(page.getByRole('option').first()).toContainText('envelopeData');
});
