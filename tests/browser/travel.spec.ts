import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sharp from 'sharp';
import { BRIDGE_FLIGHT } from '../../components/scenarios/lines-bridge.ts';
import { expectAccessible } from './helpers/access.ts';
import { whitePixels } from './helpers/picture.ts';
import { awaken, blockStorage, expect, test } from './helpers/test.ts';

const MOMENT = '/articles/lines/#figure=pick&frame=120&line=18&v=1';

async function openDialog(page) {
  await page.goto(MOMENT);
  await expect(page.locator('#pick .figure-summary')).toContainText('Frame 120');
  await page.locator('#pick').getByRole('button', { name: 'Embed' }).click();
  return page.getByLabel('The HTML to paste');
}

/** Serves one page from another origin, for as long as `use` takes. */
async function withHostPage(baseURL, html, use) {
  const server = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html; charset=utf-8').end(`<!doctype html>${html}`),
  );
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  try {
    await use(`http://${new URL(baseURL).hostname}:${server.address().port}/`);
  } finally {
    server.close().closeAllConnections();
  }
}

test('a figure is embedded in another site as it stands, with storage blocked', async ({ page, baseURL }) => {
  const box = await openDialog(page);
  await expect(box).toHaveAttribute('aria-busy', 'false');
  const code = await box.inputValue();
  const picture = await whitePixels(page.locator('#pick'));

  await blockStorage(page);
  await withHostPage(baseURL, `<div style="height: 400px"></div>${code}`, async (host) => {
    await page.goto(host);
    const embed = page.frameLocator('iframe');
    await expect(embed.locator('.figure-summary')).toContainText(/Frame 120.*Line 18/);
    expect(await whitePixels(embed.locator('figure'))).toBe(picture);
    await expect(embed.getByRole('button', { name: /Embed|Copy link/ })).toHaveCount(0);
    const spare = await embed.locator('body').evaluate((body) => innerHeight - body.offsetHeight);
    expect(Math.abs(spare), 'pixels by which the frame misses the height of the figure').toBeLessThan(3);
    expect(await page.evaluate(() => scrollY), 'the page that holds it stays put').toBe(0);

    await embed.getByRole('slider').press('ArrowRight');
    const opening = page.waitForEvent('popup');
    await embed.getByRole('link', { name: 'in Inside Aviator' }).click();
    await expect(await opening).toHaveURL(/\/articles\/lines\/#figure=pick&frame=121&line=18&/);
  });
});

test('the dialog is accessible, saves the picture, and gives the focus back', async ({ page }) => {
  await expect(await openDialog(page)).toHaveAttribute('aria-busy', 'false');
  await expectAccessible(page);
  const saving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Save picture' }).click();
  const pixels = await sharp(await (await saving).path())
    .removeAlpha()
    .raw()
    .toBuffer();
  const share = (isLevel) => pixels.filter(isLevel).length / pixels.length;
  expect(
    share((level) => level === 0),
    'the canopy',
  ).toBeGreaterThan(0.5);
  expect(
    share((level) => level === 255),
    'its lines',
  ).toBeGreaterThan(0.02);
  await page.keyboard.press('Escape');
  await expect(page.locator('#pick').getByRole('button', { name: 'Embed' })).toBeFocused();
});

test('a failed fetch of the dialog says so, and can be tried again', async ({ page }) => {
  await page.route('**/EmbedDialog*', (route) => route.abort());
  const box = await openDialog(page);
  const button = page.locator('#pick').getByRole('button', { name: 'Embed' });
  await expect(button).toContainText('could not be fetched');
  await page.unrouteAll();
  await button.click();
  await expect(box).toHaveValue(/frame=120/);
});

test('the home page’s cockpit is embedded too, and can be flown there', async ({ page, baseURL }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('/#figure=flight&frame=60&v=1');
  await expect(page.locator('#flight .figure-summary')).toContainText('Frame 60');
  await page.getByRole('button', { name: 'Embed' }).click();
  const box = page.getByLabel('The HTML to paste');
  await expect(box).toHaveAttribute('aria-busy', 'false');
  await withHostPage(baseURL, await box.inputValue(), async (host) => {
    await page.goto(host);
    const embed = page.frameLocator('iframe');
    await expect(embed.locator('.figure-summary')).toContainText('Frame 60');
    const spare = await embed.locator('body').evaluate((body) => innerHeight - body.offsetHeight);
    expect(Math.abs(spare), 'pixels by which the frame misses the height of the figure').toBeLessThan(3);
    await embed.getByRole('button', { name: 'Take the controls' }).click();
    await expect(embed.getByText('You are flying.')).toBeVisible();
  });
});

test('a figure of the reference offers no embed, and an embed offers no disc', async ({ page }) => {
  await page.goto('/variables/pointstatus/');
  const figure = await awaken(page.locator('figure.figure').first());
  await expect(figure.getByRole('button', { name: /Embed|Copy link/ })).toHaveText(['Copy link']);
  await page.goto('/embed/6502/scraps/');
  await expect(page.getByText('Load your own disc')).toBeHidden();
});

test('embeds stay out of search and the sitemap', async ({ page, request }) => {
  const sitemap = await (await request.get('/sitemap-0.xml')).text();
  expect(sitemap).toContain('/use/');
  expect(sitemap).not.toMatch(/\/embed\/|widget/);
  await page.goto('/embed/lines/pick/');
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex');
  const found = await page.evaluate(async (path) => {
    const { results } = await (await import(path)).search('"the orange is ours"');
    return Promise.all(results.map(async (result) => (await result.data()).url));
  }, '/pagefind/pagefind.js');
  expect(found).toContain('/articles/lines/');
  expect(found.join()).not.toContain('/embed/');
});

test('the module imports nothing, and can rebuild the first figure of Lines', async ({ page, request }) => {
  const code = await (await request.get('/inside-aviator.js')).text();
  // A module at a data: address cannot import a package or a neighbour.
  const av = await import(`data:text/javascript;base64,${Buffer.from(code).toString('base64')}`);
  const documented = readFileSync('docs/library.md', 'utf8').split('### Exports')[1];
  const names = [...documented.matchAll(/^\| `(?:new )?(\w+)/gm)].map(([, name]) => name);
  expect(Object.keys(av).sort()).toEqual(names.sort());

  const world = av.ACORNSVILLE;
  const timeline = new av.Timeline(world, BRIDGE_FLIGHT);
  const strokes = av.strokesAt(timeline, 120);
  const drawn = av.allLines(world).filter((line) => av.verdictAt(timeline, line, 120) === 'drawn');
  expect(new Set(strokes.map(({ line }) => line))).toEqual(new Set(drawn));

  await page.goto(MOMENT);
  const figure = page.locator('#pick');
  await expect(figure.locator('.figure-summary')).toContainText(`Frame 120 has ${drawn.length} lines`);
  const [from, to] = av.lineEnds(world, 18);
  await expect(figure).toContainText(
    `${av.lineName(18)} joins point ${from} to point ${to} of object ${av.objectOfPoint(world, from)}`,
  );
  const lit = await whitePixels(figure);
  const pixels = [];
  for (const { stroke } of strokes)
    av.forEachPixel(stroke, (x, y) => pixels.push([x, 159 - y].map((part) => `${part}`.padStart(3)).join()));
  expect(pixels.length).toBeGreaterThan(500);
  expect(pixels.filter((pixel) => !lit.includes(pixel))).toEqual([]);
});

test('/use/ fits its frames, and runs the twenty lines that it prints', async ({ page, request }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/use/');
  const printed = await page.locator('#widget-text').textContent();
  expect(printed.split('\n')).toHaveLength(20);
  expect(await (await request.get('/widget.html')).text()).toContain(printed);
  for (const frame of await page.locator('iframe').all()) {
    await frame.scrollIntoViewIfNeeded();
    const body = frame.contentFrame().locator('body:has(canvas)');
    await expect
      .poll(() => body.evaluate((body) => Math.abs(innerHeight - body.offsetHeight)))
      .toBeLessThan(3);
  }

  const widget = page.frameLocator('iframe.widget');
  const orangePixels = () =>
    widget.locator('canvas').evaluate((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(0, 0, 160, 160);
      return data.filter((level) => level === 165).length;
    });
  await expect(widget.locator('output')).toHaveText('Bridge: drawn');
  expect(await orangePixels()).toBeGreaterThan(10);
  await widget.getByLabel('Frame').press('End');
  await expect(widget.locator('output')).toHaveText(/^Bridge: (?!drawn)/);
  expect(await orangePixels()).toBe(0);
  await widget.getByLabel('Line').fill('999');
  await expect(widget.locator('output')).toHaveText('No such line');
});

test('the widget says if the engine could not be fetched, and can try again', async ({ page }) => {
  await page.route('**/inside-aviator.js', (route) => route.abort());
  await page.goto('/widget.html');
  await expect(page.getByRole('alert')).toContainText('could not be fetched');
  await page.unrouteAll();
  await page.getByRole('link', { name: 'try again' }).click();
  await expect(page.locator('output')).toHaveText('Bridge: drawn');
  await expect(page.getByRole('alert')).toBeHidden();
});

test('the first exercise has an answer within its figure', async ({ page }) => {
  await page.goto('/use/');
  await page.getByRole('link', { name: 'this flight' }).click();
  const summary = page.locator('#pick .figure-summary');
  await expect(summary).toContainText('Line 17, Bridge, is one of them');
  await (await awaken(page.locator('#pick'))).getByRole('slider').press('End');
  await expect(summary).toContainText('Line 17, Bridge, is not among them');
});
