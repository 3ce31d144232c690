import { awaken, expect, test } from '../helpers/test.ts';

test('1. Why did that line vanish? Pick the line and the frame, and follow the answer back', async ({
  page,
}) => {
  await page.goto('/articles/lines/');
  const figure = await awaken(page.locator('#verdicts'));
  const why = figure.locator('.why-panel');

  await figure.getByRole('combobox', { name: 'Line' }).selectOption('18');
  await figure.getByRole('slider', { name: 'Frame', exact: true }).fill('212');
  await expect(why).toContainText('Frame 212: off to the side.');
  const comparisons = await why.locator('.comparison').allTextContents();
  expect(comparisons).toHaveLength(2);
  for (const text of comparisons) {
    const [, across, ahead] = /^Point \d+, feet to the \w+: (\d+) ≥ (\d+) \(its distance \w+\)$/.exec(text);
    expect(Number(across)).toBeGreaterThanOrEqual(Number(ahead));
  }
  await expect(why.getByRole('link', { name: 'ProcessLinesToShow' })).toHaveAttribute(
    'href',
    /\/routines\/processlinestoshow\/$/,
  );
  await expect(why.getByRole('link', { name: 'See this call in the lab' })).toHaveAttribute(
    'href',
    /at=212\.13\.checkWedge\.\d+&pick=line\.18/,
  );

  await why.getByRole('button', { name: 'frame 181' }).click();
  await expect(why).toContainText('Frame 181: outside the window.');
  await expect(why.getByRole('link', { name: 'DrawClippedLine' })).toBeVisible();
});
