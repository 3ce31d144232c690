// How long the built lab takes to open a link to ten minutes of flying, from the request to the last frame on show.

import { chromium } from '@playwright/test';
import { writeLabLink } from '../../engine/files/link-writer.ts';
import { ACORNSVILLE } from '../../engine/world/acornsville/index.ts';
import { worldChecksum } from '../../engine/world/checksum.ts';
import { serveSite } from '../../src/cli/site-server.ts';
import { findBrowser } from '../../src/scripts/find-browser.mjs';
import { tenBusyMinutes } from '../unit/files/busy-flight.ts';

const RUNS = 5;

const site = await serveSite('dist', 0);
const link = `${site.url}lab/${writeLabLink({ flight: tenBusyMinutes(2), world: worldChecksum(ACORNSVILLE) })}`;
const browser = await chromium.launch({ executablePath: findBrowser() });
const times = [];
for (let run = 0; run < RUNS; run++) {
  const page = await browser.newPage();
  await page.goto(link, { waitUntil: 'commit' });
  const opened = await page.waitForFunction(
    () => document.querySelector('.lab-transport input')?.max >= 5999 && performance.now(),
  );
  times.push(Math.round(await opened.jsonValue()));
  await page.close();
}
times.sort((a, b) => a - b);
console.table([{ characters: link.length, 'median ms': times[RUNS >> 1], 'slowest ms': times.at(-1) }]);
await browser.close();
site.close();
