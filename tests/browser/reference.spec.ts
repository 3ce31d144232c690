import { awaken, expect, test } from './helpers/test.ts';

const writersOn = (page) => page.getByRole('list', { name: 'Written by' }).locator('.mention');

test('question 3: where is firingStatus written?', async ({ page }) => {
  await page.goto('/articles/bullets/');
  await page.keyboard.press('/');
  await page.keyboard.type('firingStatus');
  await page.keyboard.press('Enter');
  await expect(writersOn(page)).toHaveText([
    'FireGuns',
    'MainLoop, part 6',
    'ResetVariables',
    'UpdateBullets',
  ]);
  const readers = page.getByRole('list', { name: 'Read by' });
  await expect(readers).toContainText('MainLoop, part 3');
  await expect(readers).not.toContainText('ResetVariables');

  await page.getByRole('link', { name: 'game.firingStatus = Shot.inTheAir;' }).click();
  await expect(page.locator(':target')).toContainText('game.firingStatus = Shot.inTheAir;');
  await expect(page.locator(':target')).toBeInViewport();
});

for (const [typed, title] of [
  ['/routines/FireGuns/', 'FireGuns'],
  ['/variables/xpointhi/', 'xPoint'],
  ['/variables/zVelocityPHi/', 'zVelocityP'],
]) {
  test(`${typed} gets to the page of ${title}`, async ({ page }) => {
    await page.goto(typed);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
  });
}

for (const width of [390, 1280]) {
  for (const address of [
    '/routines/mainloop/#part-12',
    '/routines/fireguns/#gatherAtPlane',
    '/routines/fireguns/#writePoint',
    '/routines/#the-call-graph',
    '/variables/xpoint/#read-by',
  ]) {
    test(`${address}, opened cold at ${width} px, has its target in view`, async ({ page }) => {
      await page.setViewportSize({ width, height: 700 });
      await page.goto(address, { waitUntil: 'networkidle' });
      await expect(page.locator(`#${address.split('#')[1]}`)).toBeInViewport({ ratio: 0.9 });
    });
  }
}

test('a live call steps to the next call, and its link restores it', async ({ page, context }) => {
  await page.goto('/routines/fireguns/');
  const figure = await awaken(page.locator('#live-call'));
  await expect(figure.getByRole('row', { name: /^firingStatus 0 9$/ })).toBeVisible();
  await expect(figure.getByRole('button', { name: 'Previous call' })).toBeDisabled();

  // The second press of the trigger comes while the first shot is in the air.
  await figure.getByRole('button', { name: 'Next call' }).click();
  await expect(figure).toContainText('This call changed no cell of the state.');
  await expect(figure.getByRole('link', { name: 'Open in the lab' })).toHaveAttribute(
    'href',
    /at=40\.1\.FireGuns/,
  );
  await expect(page).toHaveURL(/at=40\.1\.FireGuns/);

  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.locator('#live-call')).toContainText('This call changed no cell of the state.');
  await expect(other.locator('#live-call')).toBeInViewport();

  // The thumb goes steadily through the frames that have no call.
  await other.close();
  const slider = figure.getByRole('slider', { name: 'Frame' });
  for (const frame of ['33', '34', '35']) {
    await slider.fill(frame);
    await expect(figure).toContainText(`The call in frame 40 (none in frame ${frame})`);
    await expect(slider).toHaveValue(frame);
  }
  await slider.press('Home');
  await expect(slider).toHaveAttribute('aria-valuetext', 'set-up');
});

test('a link to a moment at which the routine is not called shows the nearest call', async ({ page }) => {
  await page.goto('/routines/fireguns/#figure=live-call&flight=guns&at=99999.3.Crash&v=1');
  await expect(page.locator('#live-call .call-stepper')).toContainText('The call in frame 75');
});

test('a pure routine takes the reader’s arguments, and says what is wrong with a bad one', async ({
  page,
}) => {
  await page.goto('/routines/multiply8x8/');
  const figure = await awaken(page.locator('#own-arguments'));
  await figure.getByLabel('a', { exact: true }).fill('&10');
  await figure.getByLabel('b', { exact: true }).fill('12');
  await expect(figure.getByRole('cell')).toHaveText('192');
  await figure.getByLabel('b', { exact: true }).clear();
  await figure.getByLabel('b', { exact: true }).pressSequentially('300');
  await expect(figure).toContainText('It must be from 0 to 255.');
  await expect(figure).toContainText('No result until b can be used.');
  await expect(figure.getByRole('cell')).toHaveCount(0);
  await figure.getByLabel('b', { exact: true }).press('Backspace');
  await expect(figure.getByRole('cell')).toHaveText('480');
});

test('a table’s page charts the entry that is picked', async ({ page }) => {
  await page.goto('/variables/zpoint/');
  const figure = await awaken(page.locator('#through-a-flight'));
  await figure.getByRole('listitem').nth(228).click();
  await expect(figure.getByRole('group', { name: 'zPoint[228] against the frame' })).toBeVisible();
});

test('a live call and a chart are in the page without JavaScript', async ({ browser, baseURL }) => {
  const page = await browser.newPage({ javaScriptEnabled: false, baseURL });
  await page.goto('/routines/crash/');
  await expect(page.locator('#live-call')).toContainText('highScore');
  await page.goto('/variables/yplane/');
  await expect(page.getByRole('group', { name: 'yPlane against the frame' })).toBeVisible();
  await page.close();
});

test.describe('a mention', () => {
  test.beforeEach(({ page }) => page.goto('/variables/firingstatus/'));

  test('has a preview on hover and on focus, which moves nothing, and Escape closes it', async ({ page }) => {
    const preview = page.getByRole('tooltip');
    const before = await page.locator('#read-by').boundingBox();
    await writersOn(page).first().hover();
    await expect(preview).toContainText('&247F');
    expect(await page.locator('#read-by').boundingBox()).toEqual(before);
    await page.keyboard.press('Escape');
    await expect(preview).toBeHidden();
    await writersOn(page).last().focus();
    await expect(writersOn(page).last()).toHaveAccessibleDescription(/Moves both trails/);
  });

  test.describe(() => {
    test.use({ hasTouch: true, viewport: { width: 320, height: 700 } });

    test('shows its preview at the first tap, and opens at the second', async ({ page }) => {
      await writersOn(page).first().tap();
      await expect(page.getByRole('tooltip')).toBeInViewport({ ratio: 1 });
      await expect(page).toHaveURL(/firingstatus/);
      await writersOn(page).first().tap();
      await expect(page).toHaveURL(/routines\/fireguns\/$/);
    });
  });
});
