// How long the built lab takes to open a link to ten minutes of flying, from the request to the last frame on show,
// in turn with BASELINE's.

import { median } from 'd3-array';
import { writeLabLink } from '../../engine/files/link-writer.ts';
import { ACORNSVILLE } from '../../engine/world/acornsville/index.ts';
import { worldChecksum } from '../../engine/world/checksum.ts';
import { tenBusyMinutes } from '../unit/files/busy-flight.ts';
import { withBothSites } from './with-site.ts';

const RUNS = 7;
const FRAGMENT = writeLabLink({ flight: tenBusyMinutes(2), world: worldChecksum(ACORNSVILLE) });

async function timeToOpen(browser, url) {
  const page = await browser.newPage();
  // A new tab takes a while to start, which is not the lab's doing.
  await page.waitForTimeout(1000);
  await page.goto(`${url}lab/${FRAGMENT}`, { waitUntil: 'commit' });
  const opened = await page.waitForFunction(
    () => document.querySelector('.lab-transport input')?.max >= 5999 && performance.now(),
  );
  return opened.jsonValue().finally(() => page.close());
}

await withBothSites(async (browser, [ours, theirs]) => {
  const ratios = [];
  for (let run = 0; run < RUNS; run++)
    ratios.push((await timeToOpen(browser, ours)) / (await timeToOpen(browser, theirs)));
  console.table([{ characters: FRAGMENT.length, 'median time, over BASELINE’s': median(ratios).toFixed(2) }]);
});
