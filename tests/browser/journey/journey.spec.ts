// One short journey in each browser engine: search, an article's figure, flying, and a disc.

import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { aviatorDisc, PROVING_GROUND_CHECKSUM } from '../../unit/files/discs.ts';
import { BROWSERS, type Driver } from './drivers.ts';
import { readerAt } from './reader.ts';

async function journey(driver: Driver, home: string, disc: string) {
  const { run, until, see, press, type } = readerAt(driver);

  await test.step('search', async () => {
    await driver.open(new URL('about/', home).href);
    await press('button', /^Search/);
    await until('the search box', () => document.activeElement.getAttribute('role') === 'combobox');
    await type('browning');
    await press('option', /^Bullets/);
  });

  await test.step('a figure', async () => {
    const drawings = () =>
      [...document.querySelectorAll('#spawn svg[role]')].map((svg) => svg.innerHTML).join();
    await press('button', /^Next step/, '#spawn');
    await until('the step in the address', () => location.hash.includes('figure=spawn'));
    const before = await run(drawings);
    await press('button', /^Previous step/, '#spawn');
    await expect.poll(() => run(drawings), 'the drawing').not.toBe(before);

    const underline = () =>
      getComputedStyle(document.querySelector('header [aria-current]')).textDecorationLine;
    expect.soft(await run(underline), 'the mark of the current section').toBe('underline');
  });

  await test.step('flying', async () => {
    await press('link', /^Lab$/);
    await until('the lab', () => location.pathname.endsWith('/lab/'));
    await press('button', /^Fly/);
    await see('button', /^Pause/);
    await driver.keyDown(' ');
    await until('a shot', () => document.querySelector('button[aria-label^="Shot in frame"]') !== null);
    await driver.keyUp(' ');
    await press('button', /^Pause/);
  });

  await test.step('a disc', async () => {
    const chooser = 'dialog[open] input[type=file]';
    await press('button', /^Our world/);
    await until('the file chooser', (selector) => document.querySelector(selector) !== null, chooser);
    await driver.chooseFile(chooser, disc);
    const isNamed = (checksum) => document.querySelector('dialog[open]').textContent.includes(checksum);
    await until('the disc’s checksum', isNamed, PROVING_GROUND_CHECKSUM);
    await driver.open(new URL('about/', home).href);
    await see('button', /^Your world/);
  });
}

for (const { name, path, needs, start } of BROWSERS) {
  test(`a reader’s journey in ${name}`, { tag: name === 'Chromium' ? '@everyday' : [] }, async ({
    baseURL,
  }) => {
    if (!path) {
      const notice = `LEFT OUT: the journey in ${name}, which needs ${needs}.`;
      if (process.env.CI === 'true') throw new Error(`${notice} With CI=true, that is a failure.`);
      console.warn(notice);
      test.skip();
    }
    test.slow();
    const disc = test.info().outputPath('aviator.ssd');
    writeFileSync(disc, aviatorDisc());
    const driver = await start(path);
    try {
      await journey(driver, baseURL.replace(/\/?$/, '/'), disc);
    } finally {
      await driver.close();
    }
  });
}
