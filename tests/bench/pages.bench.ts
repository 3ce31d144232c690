// Main-thread time from a slider's step to the settled picture, for every figure, in turn with another build.
//
//   BASELINE=../released PAGES=points npm run bench -- pages

import type { Browser, CDPSession, Locator, Page } from '@playwright/test';
import { greatest, max, median } from 'd3-array';
import { ARTICLES } from '../browser/helpers/pages.ts';
import { withBothSites } from './with-site.ts';

const STEPS = 5;
/** A figure has settled when nothing in it is busy, and it has not changed for this long. */
const QUIET_MS = 130;
/** The scrubber steps by frames unless a link sets it to parts or calls. */
const SCRUBBER_GRAINS = ['10.13', '10.13.drawListedLine'].map(
  (at) => `/articles/main-loop/#figure=scrubber&at=${at}&v=1`,
);

interface Tab {
  readonly page: Page;
  readonly session: CDPSession;
}

/** Runs in the page. Moves the slider by some steps, and waits for its figure to settle. */
function moveAndSettle(slider: HTMLInputElement, [steps, quietMs]: number[]): Promise<void> {
  const figure = slider.closest('figure');
  return new Promise((resolve) => {
    let timer: number;
    const observer = new MutationObserver(wait);
    function wait() {
      clearTimeout(timer);
      timer = window.setTimeout(() => {
        if (figure.matches('[aria-busy="true"], :has([aria-busy="true"])')) return;
        observer.disconnect();
        resolve();
      }, quietMs);
    }
    observer.observe(figure, { subtree: true, childList: true, attributes: true, characterData: true });
    if (steps) {
      slider.stepUp(steps);
      slider.dispatchEvent(new Event('input', { bubbles: true }));
    }
    // The wait starts after a paint, so that a slow frame is not mistaken for quiet.
    requestAnimationFrame(() => setTimeout(wait));
  });
}

/** Runs in the page. Steps lead away from the nearer end, and turn back at the other. */
function planSteps(slider: HTMLInputElement, count: number): number[] {
  const [least, most, step] = [slider.min, slider.max, slider.step].map(Number);
  let value = slider.valueAsNumber;
  let way = most - value >= value - least ? 1 : -1;
  return Array.from({ length: count }, () => {
    if (value + way * step > most || value + way * step < least) way = -way;
    value += way * step;
    return way;
  });
}

/** The thread's own clock, which stands still while it waits, for a worker or for a busy machine. */
async function mainThreadMs({ session }: Tab): Promise<number> {
  const { metrics } = await session.send('Performance.getMetrics');
  return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
}

async function openTab(browser: Browser, baseURL: string, path: string): Promise<Tab> {
  const page = await browser.newPage({
    baseURL,
    viewport: { width: 1280, height: 900 },
    reducedMotion: 'reduce',
  });
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.goto(path);
  return { page, session };
}

async function wake(figure: Locator): Promise<void> {
  await figure.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));
  await figure
    .page()
    .waitForFunction((element) => !element.closest('astro-island[ssr]'), await figure.elementHandle());
  // Its neighbours wake with it, and their work is no part of a step.
  await figure.page().evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
}

/** The median step of one slider in each tab, with the tabs taking turns. */
async function timeSlider(tabs: Tab[], sliders: Locator[]): Promise<number[]> {
  const handles = await Promise.all(sliders.map((slider) => slider.elementHandle()));
  await Promise.all(handles.map((handle) => handle.evaluate(moveAndSettle, [0, QUIET_MS])));
  const times: number[][] = tabs.map(() => []);
  for (const step of await handles[0].evaluate(planSteps, STEPS)) {
    for (const [index, tab] of tabs.entries()) {
      const before = await mainThreadMs(tab);
      await handles[index].evaluate(moveAndSettle, [step, QUIET_MS]);
      times[index].push((await mainThreadMs(tab)) - before);
    }
  }
  return times.map((each) => median(each));
}

/** A figure's time in each tab is that of its slowest slider. A tab that lacks the figure has none. */
async function timeFigure(allTabs: Tab[], id: string): Promise<(number | undefined)[]> {
  const selector = `#${id} input[type=range]:visible`;
  const counts = await Promise.all(allTabs.map(({ page }) => page.locator(selector).count()));
  const tabs = allTabs.filter((_, index) => counts[index] > 0);
  await Promise.all(tabs.map(({ page }) => wake(page.locator(`#${id}`))));
  const times: number[][] = [];
  for (let index = 0; index < Math.min(...counts.filter(Boolean)); index++)
    times.push(
      await timeSlider(
        tabs,
        tabs.map(({ page }) => page.locator(selector).nth(index)),
      ),
    );
  return tabs.map((_, index) => max(times, (each) => each[index]));
}

function compared(now: number, baseline?: number) {
  const rounded = (value: number, digits: number) => +value.toFixed(digits);
  return {
    ms: rounded(now, 1),
    ...(baseline && { 'baseline ms': rounded(baseline, 1), ratio: rounded(now / baseline, 2) }),
  };
}

const { PAGES = '' } = process.env;
const rows: { figure: string; now: number; baseline?: number }[] = [];
await withBothSites(async (browser, sites) => {
  for (const path of ['/', ...ARTICLES, ...SCRUBBER_GRAINS].filter((each) => new RegExp(PAGES).test(each))) {
    const tabs = await Promise.all(sites.map((site) => openTab(browser, site, path)));
    const figures = tabs[0].page.locator('figure.figure:has(input[type=range]:visible)');
    const linked = new URLSearchParams(path.split('#')[1]);
    const ids = linked.has('figure')
      ? [linked.get('figure')]
      : await figures.evaluateAll((all) => all.map(({ id }) => id));
    for (const id of ids) {
      const [now, baseline] = await timeFigure(tabs, id);
      rows.push({
        figure: `${path.split('/')[2] ?? 'home'}/${id} ${linked.get('at') ?? ''}`.trim(),
        now,
        baseline,
      });
    }
    await Promise.all(tabs.map(({ page }) => page.close()));
  }
});

console.table(Object.fromEntries(rows.map(({ figure, now, baseline }) => [figure, compared(now, baseline)])));
const inBoth = rows.filter(({ baseline }) => baseline);
if (inBoth.length > 0) {
  const [slowest, slowestBefore] = [
    greatest(inBoth, (row) => row.now),
    greatest(inBoth, (row) => row.baseline),
  ];
  const middle = compared(
    median(inBoth, (row) => row.now),
    median(inBoth, (row) => row.baseline),
  );
  console.log(
    `Of ${inBoth.length} figures in both builds, the slowest is ${slowest.figure}, and was ${slowestBefore.figure}.`,
  );
  console.table({
    median: { ...middle, target: 0.75 },
    slowest: { ...compared(slowest.now, slowestBefore.baseline), target: 0.5 },
  });
}
