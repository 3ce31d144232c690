// Each article of the built site, at a phone's size, with the processor slowed four times.

import { ARTICLES, CONTROLS, wakeEveryIsland } from '../browser/helpers/pages.ts';
import { weigh } from '../browser/helpers/weight.ts';
import { withSite } from './with-site.ts';

const SLOWDOWN = 4;
const PRESSES = 3;
/** Between one action and the next, so that each answer is timed by itself. */
const PAUSE_MS = 300;

function observe() {
  const measures = { paint: 0, shift: 0, answers: {} };
  window.measures = measures;
  const listen = (type, note, options) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
      type,
      buffered: true,
      ...options,
    });
  listen('largest-contentful-paint', ({ startTime }) => {
    measures.paint = startTime;
  });
  listen('layout-shift', ({ value, hadRecentInput }) => {
    if (!hadRecentInput) measures.shift += value;
  });
  // An event's duration runs from the key going down to the next paint.
  const noteAnswer = ({ duration, target, interactionId }) => {
    const figure = target?.closest('figure')?.id;
    if (interactionId && figure) measures.answers[figure] = Math.max(measures.answers[figure] ?? 0, duration);
  };
  listen('event', noteAnswer, { durationThreshold: 16 });
}

async function scriptSeconds(session) {
  const { metrics } = await session.send('Performance.getMetrics');
  return metrics.find(({ name }) => name === 'ScriptDuration').value;
}

async function measure(browser, baseURL, path) {
  const options = { baseURL, viewport: { width: 390, height: 844 } };
  const scales = await browser.newPage(options);
  const { markup, script } = await weigh(scales, path);
  await scales.close();

  const page = await browser.newPage(options);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await session.send('Performance.enable');
  await page.addInitScript(observe);
  await page.goto(path, { waitUntil: 'networkidle' });
  await page.waitForFunction(() => window.measures.paint > 0);
  const { paint } = await page.evaluate(() => window.measures);
  await wakeEveryIsland(page);
  const { shift } = await page.evaluate(() => window.measures);

  for (const figure of await page.locator('figure.figure').all()) {
    // A figure may have hundreds of controls of one kind, such as the cells of a grid.
    for (const control of (await figure.locator(CONTROLS).filter({ visible: true }).elementHandles()).slice(
      0,
      6,
    )) {
      const isButton = await control.evaluate((element) => element.matches('button, [type=checkbox]'));
      await control.evaluate((element) => {
        element.scrollIntoView({ block: 'center', behavior: 'instant' });
        element.focus();
      });
      await page.waitForTimeout(PAUSE_MS);
      // A button is pressed twice, so that what it started is stopped again.
      for (let press = 0; press < (isButton ? 2 : PRESSES); press++) {
        await page.keyboard.press(isButton ? 'Space' : 'ArrowRight');
        await page.waitForTimeout(PAUSE_MS);
      }
    }
  }

  await page.setViewportSize({ width: 390, height: 300 });
  await page.evaluate(() => scrollTo({ top: document.body.scrollHeight, behavior: 'instant' }));
  await page.waitForTimeout(2000);
  const busy = await scriptSeconds(session);
  await page.waitForTimeout(1000);
  const idle = (await scriptSeconds(session)) - busy;

  const answers = Object.entries((await page.evaluate(() => window.measures)).answers).sort(
    (a, b) => b[1] - a[1],
  );
  await page.close();
  return {
    page: path,
    'HTML+CSS kB': +(markup / 1000).toFixed(1),
    'JS kB': +(script / 1000).toFixed(1),
    'largest paint ms': Math.round(paint),
    'layout shift': +shift.toFixed(4),
    'slowest answer ms': answers[0]?.[1] ?? 0,
    'figures over 100 ms': answers.filter(([, time]) => time > 100).join(' '),
    'script at rest ms': +(1000 * idle).toFixed(1),
  };
}

await withSite(async (browser, url) => {
  const wanted = new RegExp(process.env.PAGES ?? '');
  const rows = [];
  for (const path of ['/', ...ARTICLES].filter((path) => wanted.test(path)))
    rows.push(await measure(browser, url, path));
  console.table(rows);
});
