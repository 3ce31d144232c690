// A figure's state through links, Back, the worker and another world. Playwright turns the back/forward cache off.

import { aviatorDisc } from '../unit/files/discs.ts';
import { awaken, expect, test } from './helpers/test.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const slider = (figure, name) => figure.getByRole('slider', { name, exact: true });
const button = (within, name) => within.getByRole('button', { name, exact: true });

test('every figure comes back as it was left, and a link in the prose changes only what it names', async ({
  page,
}) => {
  await page.goto('/articles/bullets/');
  const spawn = await awaken(page.locator('#spawn'));
  await slider(spawn, 'Roll').fill('84');
  const link = page.getByRole('link', { name: 'step 11', exact: true });
  await link.scrollIntoViewIfNeeded();
  await link.click();
  await expect(slider(spawn, 'Step')).toHaveValue('11');
  await expect(slider(spawn, 'Roll')).toHaveValue('84');
  await expect(page).toHaveURL(/step=11&.*roll=84/);

  const ceiling = await awaken(page.locator('#ceiling'));
  await slider(ceiling, 'Fire from').fill('28000');
  await expect(page).toHaveURL(/figure=ceiling/);
  await link.click();
  await expect(page).toHaveURL(/step=11&.*roll=84/);
  await expect(spawn).toBeInViewport();
  await page.goBack();
  await expect(page).toHaveURL(/figure=ceiling/);
  await expect(link).toBeInViewport();

  await slider(spawn, 'Step').fill('12');
  const fire = await awaken(page.locator('#fire'));
  await button(fire, 'Play').click();
  await expect(slider(fire, 'Frame')).not.toHaveValue(/^5[0-2]$/);
  await page.evaluate(() =>
    addEventListener('pagehide', () => {
      sessionStorage.frameLeft = document.querySelector<HTMLInputElement>('#fire [type=range]').value;
    }),
  );
  await page.goto('/about/');
  await page.goBack();
  await expect(slider(await awaken(fire), 'Frame')).toHaveValue(
    await page.evaluate(() => sessionStorage.frameLeft),
  );
  await expect(slider(await awaken(spawn), 'Step')).toHaveValue('12');
  await expect(slider(spawn, 'Roll')).toHaveValue('84');
  await expect(slider(await awaken(ceiling), 'Fire from')).toHaveValue('28000');
});

test('a routine’s arguments come back too', async ({ page }) => {
  await page.goto('/routines/multiply8x8/');
  const box = (await awaken(page.locator('#own-arguments'))).getByRole('textbox').first();
  await box.fill('77');
  await button(await awaken(page.locator('#live-call')), 'Next call').click();
  await page.goto('/about/');
  await page.goBack();
  await awaken(page.locator('#own-arguments'));
  await expect(box).toHaveValue('77');
});

test('a link stops a figure that is playing, each time that it is followed', async ({ page }) => {
  await page.goto('/articles/main-loop/#figure=scrubber&at=10.1.FireGuns&v=1');
  const figure = await awaken(page.locator('#scrubber'));
  for (let time = 0; time < 2; time++) {
    await button(figure, 'Play').click();
    await expect(figure.locator('.whereabouts')).not.toContainText('FireGuns');
    await page.getByRole('link', { name: 'Stop after the guns fire' }).click();
    await expect(button(figure, 'Play')).toBeVisible();
    await expect(figure.locator('.whereabouts')).toContainText('FireGuns');
  }
});

test('until the worker answers, only the control moves; without it, the figure still answers', async ({
  page,
}) => {
  const held = [];
  await page.route(/\/worker-link/, (route) => void held.push(route));
  await page.goto('/articles/main-loop/');
  const figure = await awaken(page.locator('#passes'));
  const picture = () =>
    figure
      .locator('.columns')
      .evaluate((views) => views.innerHTML + views.querySelector('canvas').toDataURL());
  const lab = figure.getByRole('link', { name: 'Open in the lab' });
  expect(held).toEqual([]);
  await slider(figure, 'Frame').fill('10');
  const [before, link] = [await picture(), await lab.getAttribute('href')];
  await slider(figure, 'Passes').fill('10');
  await expect(figure).toHaveAttribute('aria-busy', 'true');
  await expect(slider(figure, 'Passes')).toHaveValue('10');
  expect([await picture(), await lab.getAttribute('href')]).toEqual([before, link]);
  await expect.poll(() => held.length).toBe(1);
  await held[0].abort();
  await expect(figure.locator('.figure-summary')).toContainText(
    /passes at 10, the shortlist holds 3\d lines/,
  );
  await expect(figure).not.toHaveAttribute('aria-busy');
  expect(page.workers()).toEqual([]);

  await page.unrouteAll();
  await page.reload();
  const errors = [];
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  await slider(await awaken(figure), 'Frame').fill('10');
  await slider(figure, 'Passes').fill('1');
  await expect(figure.locator('.figure-summary')).toContainText(/passes at 1, the shortlist holds [12] line/);
  expect([page.workers().length, errors]).toEqual([1, []]);
});

test('with another world, a figure that the text quotes keeps to ours until asked', async ({ page }) => {
  await page.goto('/articles/visibility/');
  await page.locator('#world-button').click();
  const file = {
    name: 'aviator.ssd',
    mimeType: 'application/octet-stream',
    buffer: Buffer.from(aviatorDisc()),
  };
  await page.getByRole('dialog').locator('input[type=file]').setInputFiles(file);
  await expect(page.locator('#world-button')).toHaveText('Your world');
  await button(page, 'Close').click();
  await expect(await awaken(page.locator('#wedge'))).toContainText('Scenery: the world from your file');

  const figure = await awaken(page.locator('#related-points'));
  const looks = figure.locator('dl > div', { hasText: 'Checks made' }).locator('dd');
  await expect(figure).toContainText('our Acornsville, as in the text');
  await expect(page.getByText('this frame stops after')).toContainText(
    `after ${await looks.innerText()} checks`,
  );
  await button(figure, 'Show yours').click();
  await expect(looks).toHaveText('45');
  await expect(page).toHaveURL(/figure=related-points/);
  await page.reload();
  await expect(looks).toHaveText('45');
  await expect(figure.getByRole('status')).toContainText('the text describe our Acornsville');
  await button(figure, 'Show ours').click();
  await expect(looks).toHaveText('90');
});
