import { awaken, expect, test } from './helpers/test.ts';

test('while a listing is on its way, its pane shows no other code and marks none', async ({ page }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route('**/source/*.json', (route) => released.then(() => route.continue()));
  await page.goto('/articles/bullets/#figure=spawn&step=12&v=1');
  const panes = (await awaken(page.locator('#spawn'))).locator('.source');
  await expect(panes).toHaveText([/^Fetching the source of \w+…$/, 'Fetching the source of fireGuns…']);

  release();
  const name = (await panes.first().getAttribute('aria-label')).split(' ').at(-1);
  await expect(panes.first()).toContainText(`function ${name}(`);
  await expect(panes.last().locator('mark')).toContainText(name);
  await expect(panes.filter({ hasText: 'Fetching' })).toHaveCount(0);
});
