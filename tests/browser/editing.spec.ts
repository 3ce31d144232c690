import { createServer } from 'node:http';
import type { Page } from '@playwright/test';
import { readLabLink } from '../../engine/files/link-reader.ts';
import { ACORNSVILLE } from '../../engine/world/acornsville/index.ts';
import { expect, test } from './helpers/test.ts';

const HEAVY = /\/editor[.-][\w-]*\.?(js|tsx)|sandbox\.worker|\.wasm|codemirror/;
const MOVE = 'addPointToObject(game, end.velocity, end.object);';

const codeOf = (page: Page, name: string) => page.getByRole('textbox', { name: `The code of ${name}` });
const textOf = async (code) => (await code.locator('.cm-line').allTextContents()).join('\n');
/** The body starts on line 2. */
const bullets = (body: string) => `export function updateBullets(game: Game): void {\n${body}\n}`;

async function open(page: Page, name: string) {
  await page.getByRole('button', { name: `Edit ${name}`, exact: true }).click();
  await expect(codeOf(page, name)).toBeFocused();
  return codeOf(page, name);
}

async function enter(code, text: string) {
  await code.press('ControlOrMeta+a');
  await code.page().keyboard.insertText(text);
  await expect(code.page().locator('.edit-result')).toHaveAttribute('aria-busy', 'false');
}

test('a reader adds gravity, sees what it does, loses nothing, and takes it to the lab', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => HEAVY.test(request.url()) && fetched.push(request.url()));
  await page.goto('/routines/updatebullets/');
  await page.waitForLoadState('networkidle');
  expect(fetched).toEqual([]);

  const printed = (await page.locator('#updateBullets .source').textContent()).trim();
  let code = await open(page, 'updateBullets');
  expect(fetched).not.toEqual([]);
  expect(await textOf(code)).toBe(printed);
  const verdict = page.locator('.edit-verdict');
  const gravity = printed.replace(MOVE, `game.point.y[end.velocity] -= 3;\n    ${MOVE}`);
  await enter(code, gravity);
  await expect(verdict).toContainText(
    /The first difference is in frame 30: yPoint\[228\] is −?\d+ instead of/,
  );
  await expect(page.locator('.edit-result .highlight.tone-orange')).toHaveAttribute('d', /h1/);
  const link = await page.getByRole('link', { name: 'Fly it in the lab' }).getAttribute('href');
  expect(readLabLink(link, ACORNSVILLE).edits).toEqual({ updateBullets: gravity });

  await page.reload();
  code = await open(page, 'updateBullets');
  expect(await textOf(code)).toBe(gravity);
  await code.press('Tab');
  await expect(page.getByRole('button', { name: 'Reset' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(verdict).toContainText('the game’s own code');
  expect(await textOf(code)).toBe(printed);

  await code.press('ControlOrMeta+End');
  await code.pressSequentially('\nMUZZ');
  await expect(page.getByRole('option', { name: /^MUZZLE_SPEED/ })).toBeVisible();
  await code.pressSequentially('; game.po');
  await expect(page.getByRole('option', { name: 'pointStatus' })).toBeVisible();
  await expect(page.getByRole('option', { name: 'isPrototypeOf' })).toHaveCount(0);
  await page.getByRole('combobox', { name: 'Your earlier edits' }).selectOption({ index: 1 });
  await expect.poll(() => textOf(code)).toBe(gravity);

  await enter(code, printed.replace(MOVE, `game.point.x[end.point] = 12345;\n    ${MOVE}`));
  await expect(verdict).toContainText(
    /Nothing differs.*sets xPoint\[98\] to 12345, but SetObjectCoords writes over it/,
  );
  await page.getByRole('radio', { name: 'Bridge' }).check({ force: true });
  await expect(verdict).toContainText('this flight never calls UpdateBullets');
  await page.getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('button', { name: 'Edit updateBullets' })).toBeFocused();
});

test('whatever the code does, it reaches nothing, and the tab and the text survive', async ({
  page,
  baseURL,
}) => {
  const { hostname } = new URL(baseURL);
  const calls = [];
  const server = createServer((request, response) => response.end(String(calls.push(request.url))));
  await new Promise<void>((resolve) => server.listen(0, hostname, resolve));
  const url = `http://${hostname}:${server.address().port}/`;
  try {
    await page.goto('/routines/updatebullets/');
    const code = await open(page, 'updateBullets');
    const [fault, verdict] = [page.locator('.edit-fault'), page.locator('.edit-verdict')];

    const ways = [
      `fetch('${url}')`,
      `new XMLHttpRequest().open('GET', '${url}')`,
      `new WebSocket('${url.replace('http', 'ws')}')`,
      `importScripts('${url}')`,
      `game.constructor.constructor('return fetch')()('${url}')`,
      "localStorage.setItem('reached', '1')",
      "indexedDB.open('reached')",
      "postMessage('reached')",
      "document.title = 'reached'",
    ];
    const tries = ways.map((way) => `try { ${way}; } catch { game.score++; }`).join('\n');
    await enter(code, bullets(`import('${url}');\n${tries}\nthrow new Error(game.score + ' refused');`));
    await expect(fault).toContainText(`${ways.length} refused`);

    await enter(code, bullets('game.score = 7;'));
    await expect(verdict).toContainText('The first difference');
    const picture = () =>
      page
        .locator('.edit-result canvas')
        .last()
        .evaluate((canvas) => canvas.toDataURL());
    const good = await picture();

    for (const [body, words, marked] of [
      ['\nconst = 1;', 'line 3: Unexpected token', 'const = 1;'],
      ['\n\nmisspelt(game);', "line 4, in frame 30: 'misspelt' is not defined", 'misspelt(game);'],
      [`throw new Error('<img src="${url}">');`, `<img src="${url}">`],
      ['while (true) {}', 'ran for too long', 'while (true) {}'],
      // One call of a built-in, which the interpreter cannot interrupt.
      ['Array.prototype.reverse.call({ length: 2 ** 50 });', 'ran for too long'],
      ['const all = []; while (true) all.push(new ArrayBuffer(8e6));', '64 MB of memory'],
      ['updateBullets(game);', 'too deep'],
      ['game.score = NaN;', 'but is set to NaN', 'game.score = NaN;'],
      ["JSON.stringify = () => '<b>';", 'not a game'],
      [`// ${'long '.repeat(4000)}`, 'limit of 20,000 characters'],
    ]) {
      await enter(code, bullets(body));
      await expect(fault).toContainText(words);
      if (marked) await expect(code.locator('.cm-line:has(.cm-lintRange-error)')).toHaveText(marked);
      await expect(verdict).toContainText('from the last code that ran');
      expect(await picture()).toBe(good);
      const stored = await page.evaluate(() =>
        Object.entries(localStorage).filter(([key]) => /:edit:|reached/.test(key)),
      );
      expect(stored.map(([, entry]) => JSON.parse(entry).edits)).toEqual([{ updateBullets: bullets(body) }]);
    }

    const [worker] = page.workers().filter((each) => each.url().includes('sandbox'));
    await enter(code, bullets('misspelt();'));
    await enter(code, bullets('game.score = 8;'));
    expect(page.workers(), 'a slip does not cost a new worker').toContain(worker);
    await expect(fault).toHaveCount(0);
    await expect(verdict).toContainText('The first difference');
    expect(calls).toEqual([]);
    await page.evaluate((address) => fetch(`${address}page`, { mode: 'no-cors' }).then(() => {}), url);
    expect(calls, 'the server can be reached from the page').toEqual(['/page']);
  } finally {
    server.close();
  }
});

test('on a phone, an experiment shows its result, and opens in the editor after a failed fetch', async ({
  page,
  context,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/articles/bullets/');
  const experiment = page.locator('#experiment-bullet-gravity');
  await expect(experiment.locator('ins')).toHaveText('game.point.y[end.velocity] -= 3;');
  await expect(experiment.getByText('The ground does.')).toBeHidden();
  await experiment.getByText('Give bullets gravity').click();
  await expect(experiment.getByText('The ground does.')).toBeVisible();

  await context.route(/\.wasm$/, (route) => route.abort());
  await experiment.getByRole('button', { name: 'Change it yourself' }).click();
  await expect(experiment.getByRole('status')).toContainText('could not be fetched');
  await context.unroute(/\.wasm$/);
  await experiment.getByRole('button', { name: 'Try again' }).click();
  await expect(codeOf(page, 'updateBullets')).toContainText('-= 3;');
  await expect(experiment.locator('.edit-verdict')).toContainText('The first difference is in frame 2');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
