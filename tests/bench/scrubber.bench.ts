// Drags the main loop's scrubber along its track, one move for each frame of the display, and counts the frames.

import { withSite } from './with-site.ts';

const MOVES = 240;
const GRAINS = { frames: '10', parts: '10.13', calls: '10.13.drawListedLine' };

/** Runs in the page. Gives the milliseconds between one painted frame and the next. */
async function drag(slider, moves) {
  const [min, max] = [Number(slider.min), Number(slider.max)];
  const stride = Math.ceil((max - min) / moves);
  const gaps = [];
  let last = await new Promise(requestAnimationFrame);
  for (let move = 0; move < moves; move++) {
    slider.value = min + ((move * stride) % (max - min + 1));
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    const now = await new Promise(requestAnimationFrame);
    gaps.push(now - last);
    last = now;
  }
  return gaps;
}

await withSite(async (browser, url) => {
  const rows = [];
  for (const [grain, at] of Object.entries(GRAINS)) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    await page.goto(`${url}articles/main-loop/#figure=scrubber&at=${at}&v=1`, {
      waitUntil: 'networkidle',
    });
    const gaps = await page.locator('#scrubber input[type=range]').evaluate(drag, MOVES);
    const total = gaps.reduce((sum, gap) => sum + gap, 0);
    rows.push({
      grain,
      'frames a second': +((1000 * MOVES) / total).toFixed(1),
      'late frames': `${gaps.filter((gap) => gap > 20).length} of ${MOVES}`,
      'longest ms': +Math.max(...gaps).toFixed(1),
    });
    await page.close();
  }
  console.table(rows);
});
