// The checks that every figure is given can fail: here they meet figures that are made to be wrong.

import { faultsAtEnds } from '../helpers/ends.ts';
import { answersToKeys } from '../helpers/figures.ts';
import { expect, test } from '../helpers/test.ts';

/** A slider that prints its own value, as the real one does, and then runs `onInput`. */
async function figureWith(page, picture, onInput) {
  await page.setContent(`<figure><div class="figure-body">${picture}<p class="status" id="words"></p>
    <div class="control"><output id="shown"></output><input type="range" aria-label="Size" min="0" max="2" value="1"
      oninput="shown.value = words.textContent = this.ariaValueText = value; ${onInput}"></div></div></figure>`);
  return page.locator('figure');
}

test('a frozen picture does not answer, though its slider moves', async ({ page }) => {
  const paint = "art.getContext('2d').fillRect(value, 0, 1, 1)";
  const late = `art.ariaBusy = true; setTimeout(() => { ${paint}; art.ariaBusy = false }, 200)`;
  for (const [picture, redraw] of [
    ['<svg><circle id="art" r="1"/></svg>', "art.setAttribute('r', value)"],
    ['<canvas id="art"></canvas>', paint],
    ['<canvas id="art"></canvas>', late],
  ]) {
    expect(await answersToKeys(await figureWith(page, picture, redraw)), redraw).toBe(true);
    const frozen = await figureWith(page, picture, 'art.ariaLabel = value');
    expect(await answersToKeys(frozen), picture).toBe(false);
  }
});

test('faults at the ends of a control are found', async ({ page }) => {
  const figure = await figureWith(
    page,
    '<svg width="200"><text y="20">Lift</text><text id="drag" x="95" y="20">Drag</text></svg>',
    "drag.setAttribute('x', value * 95); words.textContent = ['Frame -1, NaN', '21 pixels', '1 pixels'][value]",
  );
  expect(await faultsAtEnds(figure)).toEqual([
    'Size at 0: it says "Frame -1"',
    'Size at 0: it says "NaN"',
    'Size at 0: "Lift" collides with "Drag"',
    'Size at 2: it says "1 pixels"',
    'Size at 2: "Drag" leaves the picture',
  ]);
});

test('so are crowded words under a scrubber, a line through a label, and a subject out of frame', async ({
  page,
}) => {
  const figure = await figureWith(
    page,
    `<div class="track"><span class="track-mark">stall</span><span class="track-mark" id="word">recovery</span></div>
    <div class="scene"><svg width="200"><text y="20">Lift</text>
      <g class="label"><path id="leader"/><text y="90">Drag</text></g>
      <g class="mark path"><path id="ground" d="M-50 100H300"/></g>
      <g class="mark solid"><circle id="plane" cy="50" r="9"/></g></svg></div>
    <input type="checkbox" id="far" aria-label="Far" onclick="document.querySelector('[type=range]').oninput()">
    <style>.track-mark + .track-mark { margin-left: 9px } #plane { cx: 50px }</style>`,
    `word.style.marginLeft = value == 0 ? '-5px' : ''; leader.setAttribute('d', value == 2 ? 'M9 0V30' : 'M0 70V75');
    plane.style.cx = 50 + 40 * value + 90 * far.checked + 'px'`,
  );
  await page.locator('#leader').evaluate((leader) => leader.setAttribute('d', 'M0 70V75'));
  expect(await faultsAtEnds(figure)).toEqual([
    'Size at 0: "stall" collides with "recovery"',
    'Size at 2: the line to "Drag" crosses "Lift"',
    'Far on, Size at 2: the solid in scene 1 leaves the frame',
  ]);
});
