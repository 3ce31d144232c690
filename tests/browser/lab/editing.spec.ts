import { writeLabLink } from '../../../engine/files/link-writer.ts';
import { ACORNSVILLE } from '../../../engine/world/acornsville/index.ts';
import { worldChecksum } from '../../../engine/world/checksum.ts';
import { expect, test } from '../helpers/test.ts';
import {
  button,
  drop,
  frameOf,
  lastFrameOf,
  letFramesPass,
  openLab,
  picture,
  savedFlight,
  sharedLink,
  tab,
  timeline,
} from './driving.ts';

const SANDBOX = /sandbox|edited-timeline|CodeEditor|\.wasm/;
const MOVE = 'addPointToObject(game, end.velocity, end.object);';
const FALL = 'game.point.y[end.velocity] -= 3;';

const altered = (page) => page.getByRole('region', { name: 'Edits' });
const panel = (page) => page.getByRole('tabpanel');
const flownAgain = (page) => expect(altered(page)).toHaveAttribute('aria-busy', 'false', { timeout: 90_000 });

test('a reader of Bullets adds gravity, flies with it, and sends the link to a friend', async ({
  page,
  browser,
}) => {
  test.slow();
  await page.goto('/articles/bullets/');
  await button(page, 'Edit updateBullets').first().click();
  const code = page.getByRole('textbox', { name: 'The code of updateBullets' });
  await expect(code).toBeFocused({ timeout: 90_000 });
  const printed = (await code.locator('.cm-line').allTextContents()).join('\n');
  const edits = { updateBullets: printed.replace(MOVE, `${FALL}\n    ${MOVE}`) };
  await code.press('ControlOrMeta+a');
  await page.keyboard.insertText(edits.updateBullets);
  await expect(page.locator('.edit-verdict')).toContainText('The first difference', { timeout: 90_000 });
  await page.locator('.editor').getByRole('link', { name: 'Fly it in the lab' }).click();
  await expect(altered(page)).toContainText('Edited: updateBullets', { timeout: 90_000 });
  await flownAgain(page);
  await expect(panel(page)).toContainText(FALL);

  // Fly on from before the article's shot, and fire one of our own.
  await timeline(page).fill('3');
  await button(page, 'Fly from here').click();
  await letFramesPass(page, 1);
  await page.keyboard.press('Space');
  await letFramesPass(page, 14);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: /^Shot in frame/ }).click();
  const shot = await frameOf(page);

  await tab(page, 'Code');
  await button(page, 'Next call').click();
  await expect(page.locator('.whereabouts')).toContainText('after UpdateBullets');
  await button(page, 'Step into').click();
  await expect(panel(page).locator('.source')).toContainText(FALL);
  await expect(panel(page).locator('.source mark')).toContainText(MOVE);
  await timeline(page).fill(String(shot + 10));
  await tab(page, 'Variables');
  await page.getByRole('combobox', { name: 'Variable' }).selectOption('yPoint');
  await page.getByRole('combobox', { name: 'Entry' }).selectOption('228');
  await expect(panel(page)).toContainText(`Last written in frame ${shot + 10} by UpdateBullets`);
  const [drooping, link] = [await picture(page), await sharedLink(page)];

  const friend = await (await browser.newContext()).newPage();
  await openLab(friend, link);
  await flownAgain(friend);
  expect(await picture(friend)).toBe(drooping);
  await tab(friend, 'What if');
  await expect(panel(friend).getByRole('heading').first()).toHaveText('The edits');
  await expect(panel(friend).locator('ins, del')).toHaveText([FALL]);
  await expect(panel(friend).locator('.highlight.tone-orange')).toHaveAttribute('d', /h1/);
  const file = await savedFlight(friend);
  expect(file.edits).toEqual(edits);
  await button(friend, 'Restore the original').click();
  await expect(altered(friend)).toHaveCount(0);
  expect(await picture(friend)).not.toBe(drooping);
  expect(await savedFlight(friend)).toEqual({ ...file, version: 1, edits: undefined });
  await friend.context().close();

  await openLab(page);
  await flownAgain(page);
  expect(await savedFlight(page)).toEqual(file);
});

test('an unedited flight fetches no sandbox, and an experiment and a slider apply together', async ({
  page,
}) => {
  const fetched = [];
  page.on('request', (request) => SANDBOX.test(request.url()) && fetched.push(request.url()));
  await openLab(page);
  await tab(page, 'What if');
  await expect(button(page, 'Give bullets gravity')).toBeVisible();
  expect(fetched).toEqual([]);
  await button(page, 'Give bullets gravity').click();
  await flownAgain(page);
  expect(fetched).not.toEqual([]);
  await tab(page, 'Lines');
  await expect(page.locator('.why-panel')).toContainText('Frame 18');

  const withOne = await picture(page);
  await tab(page, 'What if');
  await page.getByRole('slider', { name: 'Gun range' }).fill('2');
  await expect(altered(page)).toContainText('updateBullets, isPointInRange');
  await flownAgain(page);
  expect(await picture(page)).not.toBe(withOne);
  await tab(page, 'Lines');
  await expect(panel(page)).toContainText('The edits may change the reasons');
  await expect(page.locator('.why-panel')).toHaveCount(0);

  await button(page, 'Alien').click();
  await expect(altered(page)).toContainText('updateBullets, isPointInRange');
  await expect(page.locator('.lab-advice')).not.toContainText('Fire!');
});

test('an edit that no longer runs is given back whole with the reason, and can be mended', async ({
  page,
}) => {
  const flight = { seed: 1, steps: [{ frames: 4 }, { frames: 8, keys: ['fire'] }] };
  const edits = { updateShells: 'function updateShells() {\n  // <b>“mine”</b>\n}' };
  await openLab(page, `/lab/${writeLabLink({ flight, world: worldChecksum(ACORNSVILLE), edits })}`);
  await flownAgain(page);
  await expect(altered(page)).toContainText(/Not running, so this is the original game\. updateShells/);
  await expect(panel(page).locator('.source')).toHaveText(edits.updateShells);
  await button(page, 'Fly').click();
  await expect(page.locator('.lab-notices')).toContainText('Mend the edits');
  expect((await savedFlight(page)).edits).toEqual(edits);

  const failing = { fireGuns: 'export function fireGuns(game) {\n  game.guns.fire();\n}' };
  await drop(page, 'late.json', JSON.stringify({ version: 2, ...flight, edits: failing }));
  await expect(altered(page)).toContainText('fireGuns, line 2, in frame 4', { timeout: 90_000 });
  expect(await lastFrameOf(page)).toBe(3);
  expect(await savedFlight(page)).toMatchObject({ ...flight, edits: failing });

  await button(altered(page), 'fireGuns').click();
  await button(page, 'Edit fireGuns').click();
  await page.getByRole('textbox', { name: 'The code of fireGuns' }).fill('export function fireGuns() {}');
  await expect.poll(() => lastFrameOf(page), { timeout: 90_000 }).toBe(11);
  await button(page, 'Undo').click();
  expect((await savedFlight(page)).edits).toEqual(failing);
});
