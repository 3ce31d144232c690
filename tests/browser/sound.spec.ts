// Listens to what reaches the loudspeaker, in the lab and in the article.

import { awaken, expect, test } from './helpers/test.ts';
import { button, letFramesPass, openLab, timeline } from './lab/driving.ts';

/** The engine's pulses are well within these, and a crash is well above. */
const [AUDIBLE, LOUD] = [0.02, 0.12];

/** Puts a meter on whatever is connected to the output. It reads the last two thirds of a second. */
function tapOutput() {
  const { connect } = AudioNode.prototype;
  const meter = Object.assign(window, { level: 0, loudest: 0 });
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      const analyser = connect.call(this, new AnalyserNode(this.context, { fftSize: 32768 }));
      const samples = new Float32Array(analyser.fftSize);
      setInterval(() => {
        analyser.getFloatTimeDomainData(samples);
        meter.level = samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
        meter.loudest = Math.max(meter.loudest, meter.level);
      }, 50);
    }
    return connect.call(this, target);
  };
}

const meter = (page, name = 'level') => expect.poll(() => page.evaluate((name) => window[name], name));
const expectSound = (page) => meter(page).toBeGreaterThan(AUDIBLE);
const expectSilence = (page) => meter(page).toBeLessThan(0.001);

test.beforeEach(({ page }) => page.addInitScript(tapOutput));

test('the lab is silent until asked; then it drones, hushes, remembers and bangs', async ({ page }) => {
  const sound = page.getByRole('checkbox', { name: /^Sound/ });
  await page.addInitScript(() => {
    const { addModule } = AudioWorklet.prototype;
    // The first fetch of the visit fails.
    AudioWorklet.prototype.addModule = function (address) {
      sessionStorage.fetches = Number(sessionStorage.fetches ?? 0) + 1;
      return addModule.call(this, sessionStorage.fetches === '1' ? 'missing.js' : address);
    };
  });
  await openLab(page);
  await button(page, 'Fly').click();
  await letFramesPass(page, 2);
  await page.keyboard.press('Escape');
  await expect(sound).not.toBeChecked();
  expect(await page.evaluate(() => sessionStorage.fetches)).toBeUndefined();

  const failure = page.getByText('The sound could not be fetched');
  await sound.click();
  await expect(failure).toBeVisible();
  await expect(sound).not.toBeChecked();
  await sound.check();
  await expect(failure).toBeHidden();
  await button(page, 'Fly').click();
  await expectSound(page);
  await page.keyboard.press('Escape');
  await expectSilence(page);

  await timeline(page).fill('3');
  await button(page, 'Fly from here').click();
  await expectSound(page);
  await timeline(page).fill('3');
  await expectSilence(page);

  await page.goto('/about/');
  await openLab(page);
  await expect(sound).toBeChecked();
  await page.getByRole('button', { name: /^Fly/ }).click();
  await expectSound(page);
  await meter(page, 'loudest').toBeLessThan(LOUD);
  await page.keyboard.down('ArrowUp');
  await expect(page.getByText('You crashed.')).toBeVisible({ timeout: 60_000 });
  await meter(page, 'loudest').toBeGreaterThan(LOUD);
  await expectSilence(page);
});

test('a figure sounds when asked, until it is paused, scrolled away or hidden', async ({ page }) => {
  await page.goto('/articles/sound/');
  const flight = await awaken(page.locator('#three-channels'));
  await button(flight, 'Listen').click();
  await expectSound(page);
  await button(flight, 'Pause').click();
  await expectSilence(page);

  const splutter = await awaken(page.locator('#splutter'));
  await expect(button(flight, 'Listen')).toBeAttached();
  await button(splutter, 'Listen').click();
  await expectSound(page);
  await splutter.getByRole('slider').press('End');
  await expect(splutter).toContainText('ms wide, 12 ms apart');
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expectSilence(page);
});
