import { recordedCases } from '../conformance/recordings.ts';
import { awaken, expect, test, unfold } from './helpers/test.ts';

const ARTICLE = '/articles/bullets/';
const [LEVEL, BANKED, PARKED] = recordedCases('FireGuns').map(({ result }) => result.steps);

test.use({ contextOptions: { reducedMotion: 'reduce' } });

async function open(page, id) {
  await page.goto(ARTICLE);
  return unfold(await awaken(page.locator(`#${id}`)));
}

const slider = (figure, name) => figure.getByRole('slider', { name, exact: true });
const reading = (figure, name) => figure.locator('dl > div', { hasText: name }).locator('dd');
const printed = (values) => values.map((value) => String(value).replace('-', '−'));
const row = (figure, name) =>
  figure.locator('tbody tr', { has: figure.page().locator('th', { hasText: name }) });
const cells = (figure, name) => row(figure, name).locator('td > span');

/** What a recorded step wrote, by the names of the table's rows. */
const writesOf = ({ points, objects }) => [
  ...Object.entries(points).map(([id, value]) => [`point ${id}`, value]),
  ...Object.entries(objects).map(([id, value]) => [`object ${id}`, value]),
];

async function pose(figure, angles) {
  for (const [name, value] of Object.entries(angles)) await slider(figure, name).fill(String(value));
}

for (const [name, angles, steps] of [
  ['level', { Pitch: 0, Heading: 0, Roll: 0 }, LEVEL],
  ['banked', { Pitch: 8, Heading: 32, Roll: 16 }, BANKED],
]) {
  test(`each of the twelve steps of a ${name} shot writes what the original wrote`, async ({ page }) => {
    const figure = await open(page, 'spawn');
    await pose(figure, { ...angles, Step: 1 });
    expect(steps).toHaveLength(12);
    for (const step of steps) {
      for (const [cell, value] of writesOf(step)) {
        await expect(row(figure, cell).locator('.written > span')).toHaveText(printed(value));
      }
      await expect(figure.locator('tr:has(.written)', { hasNotText: 'temporary' })).toHaveCount(
        writesOf(step).length,
      );
      await expect(figure.getByLabel('The source of fireGuns').locator('mark')).toContainText(step.step);
      await expect(figure.getByLabel(`The source of ${step.step}`).locator('mark').first()).toContainText(
        'game',
      );
      if (step !== steps.at(-1)) await figure.getByRole('button', { name: 'Next step' }).click();
    }
  });
}

test('the parked plane’s shot is the original’s, and one foot lower it starts nothing', async ({ page }) => {
  const figure = await open(page, 'no-margin');
  await expect(reading(figure, 'Tail born at')).toHaveText(
    `${printed([PARKED[7].objects[12][1] - 65536])} ft`,
  );
  await expect(reading(figure, 'Rises by')).toHaveText(`${PARKED[1].points[228][1]} ft`);
  await expect(figure.getByText('tail is tested at 0')).toBeVisible();
  await expect(reading(figure, 'The Theme')).toHaveText('starts');
  await slider(figure, 'Pilot’s eye').press('ArrowLeft');
  await expect(reading(figure, 'The Theme')).toHaveText('stays off');

  const spawn = await awaken(page.locator('#spawn'));
  await pose(spawn, { Pitch: 7, Heading: 0, Roll: 0, Step: 12 });
  for (const [cell, value] of [4, 8, 9, 10].flatMap((step) => writesOf(PARKED[step]))) {
    await expect(cells(spawn, cell)).toHaveText(printed(value));
  }
});

test('the velocity is the original’s, and wraps to nothing at 56 feet a frame', async ({ page }) => {
  const figure = await open(page, 'velocity');
  await expect(cells(figure, 'camera space')).toHaveText(printed(BANKED[0].points[228]));
  await expect(cells(figure, 'world’s axes')).toHaveText(printed(BANKED[1].points[228]));
  await page.getByRole('link', { name: 'from a standing start' }).click();
  await expect(reading(figure, 'at best')).toHaveText('2,222 ft/s');
  await page.getByRole('link', { name: 'the sum wraps round to zero' }).click();
  await expect(cells(figure, 'world’s axes')).toHaveText(['0', '0', '0']);
  await expect(figure.locator('.figure-notice')).toHaveCount(0);
});

test('a second press is refused while the first shot is in the air', async ({ page }) => {
  const figure = await open(page, 'fire');
  await slider(figure, 'Frame').fill('5');
  await figure.getByRole('button', { name: 'Fire' }).dblclick();
  await expect(reading(figure, 'Presses refused')).toHaveText('1');
  await expect(reading(figure, 'Shots fired')).toHaveText('1');
});

test('Fire near the end of the flight starts it again, so that the shot is not lost', async ({ page }) => {
  const figure = await open(page, 'fire');
  await slider(figure, 'Frame').fill('90');
  await figure.getByRole('button', { name: 'Fire' }).click();
  await expect(page).toHaveURL(/presses=2&/);
  await expect(reading(figure, 'Shots fired')).toHaveText('1');
});

test('the spawn opens at its first step, and marks each object as it arrives', async ({ page }) => {
  const figure = await open(page, 'spawn');
  await expect(slider(figure, 'Step')).toHaveValue('1');
  for (const [step, arrivals] of [
    [6, 0],
    [7, 4],
    [8, 1],
    [12, 3],
  ]) {
    await pose(figure, { Step: step });
    await expect(figure.locator('.arrival')).toHaveCount(arrivals);
  }
  await figure.getByRole('button', { name: 'Fire in slow motion' }).click();
  await expect(slider(figure, 'Step')).not.toHaveValue(/^12?$/);
});

test('question 7: bullets ignore my turn, and I can read why they end', async ({ page }) => {
  const figure = await open(page, 'roll-away');
  const onMap = figure.getByRole('group', { name: /A map/ }).locator('.ring[data-term="trails"] circle');
  const inCanopy = figure.getByRole('group', { name: /cockpit/ }).locator('.ring[data-term="trails"] circle');
  const place = async (circle) => [await circle.getAttribute('cx'), await circle.getAttribute('cy')];
  const rolling = { map: await place(onMap), canopy: await place(inCanopy) };
  await figure.getByRole('radio', { name: 'Fly straight' }).check();
  await expect.poll(() => place(inCanopy)).not.toEqual(rolling.canopy);
  expect(await place(onMap)).toEqual(rolling.map);
  await figure.getByRole('button', { name: 'shot ends' }).click();
  await expect(figure.locator('.status')).toHaveText(
    /^Ended after 39 moves: object 15 was 7,\d{3} feet ahead, and the range is 7,680\.$/,
  );
});

test('a dive ends in the ground, and so does a shot at the top of the sky', async ({ page }) => {
  const figure = await open(page, 'each-frame');
  await figure.getByRole('radio', { name: 'Diving' }).check();
  await slider(figure, 'Frame').press('End');
  await expect(figure.locator('.status')).toContainText(/object 14 read as −\d+ feet, which is underground/);

  const ceiling = await awaken(page.locator('#ceiling'));
  await expect(ceiling.locator('.status')).toContainText(/after 18 moves.* −32,\d{3} feet/);
  await slider(ceiling, 'Fire from').press('Home');
  await expect(ceiling.locator('.status')).toContainText('the range is 7,680');
});

test('the heads stay 19 feet apart while they close from 23 pixels to 12 and 8', async ({ page }) => {
  const figure = await open(page, 'parallel');
  for (const pixels of [23, 12, 8]) {
    await expect(reading(figure, 'On the screen')).toHaveText(`${pixels} pixels`);
    await expect(reading(figure, 'Really apart')).toHaveText('19 ft');
    await figure.getByRole('button', { name: 'Next move' }).click();
  }
});

test('question 10: one link restores the step where object 14 appears', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const figure = await open(page, 'spawn');
  await pose(figure, { Pitch: 0, Heading: 0, Roll: 0, Step: 7 });
  await figure.getByRole('button', { name: 'object 14' }).click();
  await figure.getByRole('button', { name: 'Copy link' }).click();
  await expect(figure.getByRole('button', { name: 'Copied' })).toBeVisible();

  const friend = await context.newPage();
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  const restored = friend.locator('#spawn');
  await expect(restored).toBeInViewport();
  await expect(slider(restored, 'Step')).toHaveValue('7');
  await expect(slider(restored, 'Roll')).toHaveValue('0');
  await expect(restored.getByRole('button', { name: 'object 14', pressed: true })).toBeVisible();
  await expect(cells(restored, 'object 14')).toHaveText(printed(LEVEL[6].objects[14]));
  await expect(restored.getByRole('link', { name: 'Open in the lab' })).toHaveAttribute(
    'href',
    /at=1\.1\.gatherAtPlane&pick=object\.14/,
  );
});
