import { awaken, expect, test } from './helpers/test.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function open(page, id) {
  await page.goto('/articles/aliens/');
  return awaken(page.locator(`#${id}`));
}

const slider = (figure, name) => figure.getByRole('slider', { name, exact: true });
const reading = (figure, name) => figure.locator('dl > div', { hasText: name }).locator('dd');
const status = (figure) => figure.locator('.status');
const cells = (figure, name) => figure.locator('tbody tr', { hasText: name }).locator('td > span');

test('a hit starts the timer, and the kill is paid when it runs out', async ({ page }) => {
  const figure = await open(page, 'kill');
  await figure.getByRole('button', { name: 'hit', exact: true }).click();
  await expect(reading(figure, 'hitTimer')).toHaveText('27');
  await expect(reading(figure, 'Score')).toHaveText('0');
  await figure.getByRole('button', { name: 'dead' }).click();
  await expect(reading(figure, 'Score')).toHaveText('50');
});

test('a wave ends in the town unless its attackers are shot', async ({ page }) => {
  const figure = await open(page, 'clock');
  await slider(figure, 'Tick').press('End');
  await expect(status(figure)).toHaveText('Frame 9,652: TOO LATE!');
  await figure.getByText('Shoot each attacker').click();
  await expect(figure).not.toHaveAttribute('aria-busy');
  await slider(figure, 'Tick').press('End');
  await expect(status(figure)).toContainText('the wave is cleared');
});

test('growing adds 16 to four bytes, and doubles the weak spot', async ({ page }) => {
  const figure = await open(page, 'growth');
  await slider(figure, 'Doublings').fill('0');
  await expect(reading(figure, 'Weak spot')).toHaveText('20 × 15 × 20');
  await expect(cells(figure, 'z byte, now')).toHaveText([/^&2/, /^&2/, /^&2/, /^&2/]);
  await slider(figure, 'Doublings').fill('3');
  await expect(reading(figure, 'Weak spot')).toHaveText('160 × 125 × 160');
  await expect(cells(figure, 'z byte, now')).toHaveText([/^&5/, /^&5/, /^&5/, /^&5/]);
});

test('the probes walk the left trail, then the right, and stop at a hit', async ({ page }) => {
  const figure = await open(page, 'hit-test');
  await expect(status(figure)).toHaveText('Probe 59, on the right trail, is inside. A hit!');
  await expect(cells(figure, 'smaller?')).toHaveText(['yes', 'yes', 'yes']);
  await slider(figure, 'Probe').press('ArrowLeft');
  await expect(cells(figure, 'probe − corner').last()).toHaveText(/^655\d\d$/);
  await slider(figure, 'Aim').fill('0');
  await expect(status(figure)).toHaveText('Probe 26, on the left trail, is inside. A hit!');
  await slider(figure, 'Aim').fill('45');
  await slider(figure, 'Probe').press('End');
  await expect(status(figure)).toContainText(/Probe 66.*A miss/);
});

test('the first nudge of an explosion is also its last, and a near one shakes the plane', async ({
  page,
}) => {
  const shudder = await open(page, 'shudder');
  await slider(shudder, 'Frame').fill('20');
  const first = await cells(shudder, 'point 186').last().innerText();
  await expect(cells(shudder, 'point 183').first()).toHaveText(first);
  const blast = await awaken(page.locator('#blast'));
  await slider(blast, 'Fire from').fill('5000');
  await expect(status(blast)).toHaveText('distanceFromHit is 17, so each kick has a strength of 0.');
  await slider(blast, 'Fire from').fill('1000');
  await expect(status(blast)).toContainText('goes on to crash');
});

test('only a shot in the very first frame after an explosion breaks multiplication', async ({ page }) => {
  const figure = await open(page, 'overkill');
  await expect(figure.locator('.overkill-sum')).toContainText('7 × 100 = 3,825');
  await expect(reading(figure, 'Score')).toHaveText('100');
  for (const timing of ['A frame early', 'A frame late']) {
    await figure.getByText(timing).click();
    await expect(figure.locator('.overkill-sum')).toContainText('7 × 100 = 700');
    await expect(reading(figure, 'Score')).toHaveText('50');
  }
});
