import { awaken, expect, test } from './helpers/test.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function open(page, id) {
  await page.goto('/articles/flight/');
  return awaken(page.locator(`#${id}`));
}

const slider = (figure, name) => figure.getByRole('slider', { name, exact: true });
const reading = (figure, name) => figure.locator('dl > div', { hasText: name }).locator('dd');
const status = (figure) => figure.locator('.status');

test('heading and roll are renamed as the nose passes the vertical', async ({ page }) => {
  const figure = await open(page, 'loop');
  await figure.getByRole('button', { name: 'straight up' }).click();
  await expect(reading(figure, 'Heading')).toHaveText('180°');
  await expect(reading(figure, 'Roll')).toHaveText('180°');
  await slider(figure, 'Frame').press('ArrowLeft');
  await expect(reading(figure, 'Heading')).toHaveText('0°');
});

test('the wing stalls past 14° at any speed, and lift overflows at 8 g', async ({ page }) => {
  const figure = await open(page, 'wind-tunnel');
  await expect(page.locator('main')).toContainText('it is still flying at 14°, and by 15° it has');
  for (const speed of ['60', '200']) {
    await slider(figure, 'Speed').fill(speed);
    await slider(figure, 'Angle').fill('14');
    await expect(status(figure)).toContainText('is flying');
    await slider(figure, 'Angle').fill('15');
    await expect(status(figure)).toContainText('has stalled');
  }
  await slider(figure, 'Angle').fill('12');
  await slider(figure, 'Speed').fill('260');
  await expect(status(figure)).toContainText(/is flying\. Lift is −6\.\d\d g/);
});

test('a fast stall takes the lift from 6.2 g to 1.6 g in one frame', async ({ page }) => {
  const figure = await open(page, 'stall');
  await slider(figure, 'Frame').fill('150');
  await expect(status(figure)).toContainText('short of 119');
  await figure.getByText('Haul back, fast').click();
  await expect(reading(figure, 'Lift')).toHaveText('6.21 g');
  await slider(figure, 'Frame').press('ArrowRight');
  await expect(reading(figure, 'Lift')).toHaveText('1.56 g');
  await expect(status(figure)).toContainText('too steep');
});

test('the wheels cost speed, and the throttle hardly changes the cruise', async ({ page }) => {
  const balance = await open(page, 'balance');
  await balance.getByText('Wheels down').click();
  await expect(balance.locator('svg .label', { hasText: 'mph' })).toHaveText('310 mph');
  const staircase = await awaken(page.locator('#staircase'));
  await expect(status(staircase)).toContainText(/231 mph.*higher/);
  await slider(staircase, 'Throttle').fill('720');
  await expect(status(staircase)).toContainText(/231 mph.*lower/);
});

test('the plane flies itself off, and grass is a trampoline', async ({ page }) => {
  const takeOff = await open(page, 'take-off');
  await takeOff.getByRole('button', { name: 'airborne' }).click();
  await expect(reading(takeOff, 'Speed')).toHaveText('235 mph');
  const touchdown = await awaken(page.locator('#touchdown'));
  await slider(touchdown, 'Impact').fill('255');
  await expect(status(touchdown)).toContainText('bounces at 127 on grass');
  await slider(touchdown, 'Impact').fill('256');
  await expect(status(touchdown)).toContainText('bounces at 384 on grass');
  await touchdown.getByLabel('Wheels down').check();
  await expect(status(touchdown)).toContainText('crashes on the runway');
});
