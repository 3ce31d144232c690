// How long the built lab takes to open a link to ten minutes of flying, from the request to the last frame on show.

import { writeLabLink } from '../../engine/files/link-writer.ts';
import { ACORNSVILLE } from '../../engine/world/acornsville/index.ts';
import { worldChecksum } from '../../engine/world/checksum.ts';
import { tenBusyMinutes } from '../unit/files/busy-flight.ts';
import { withSite } from './with-site.ts';

const RUNS = 5;

await withSite(async (browser, url) => {
  const link = `${url}lab/${writeLabLink({ flight: tenBusyMinutes(2), world: worldChecksum(ACORNSVILLE) })}`;
  const times = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage();
    // A new tab takes a while to start, which is not the lab's doing.
    await page.waitForTimeout(1000);
    await page.goto(link, { waitUntil: 'commit' });
    const opened = await page.waitForFunction(
      () => document.querySelector('.lab-transport input')?.max >= 5999 && performance.now(),
    );
    times.push(Math.round(await opened.jsonValue()));
    await page.close();
  }
  times.sort((a, b) => a - b);
  console.table([{ characters: link.length, 'median ms': times[RUNS >> 1], 'slowest ms': times.at(-1) }]);
});
