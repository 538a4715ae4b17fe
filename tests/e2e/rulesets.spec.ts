import { expect, test } from './support/fixtures';
import { button, main, press, sample, screen, settled, tab } from './support/play';

// The service worker would fetch every script, to keep it for offline.
test.use({ serviceWorkers: 'block' });

const SAMPLES = [
  ['strain', 'Try a sample party'],
  ['5e', 'Try a 5e sample'],
] as const;

for (const [ruleset, start] of SAMPLES) {
  test(`a ${ruleset} campaign fetches only its own ruleset`, async ({ page, context, site }) => {
    const fetched = new Set<string>();
    context.on('request', (request) => {
      const id = /\/ruleset-(strain|5e)-/.exec(request.url())?.[1];
      if (id) fetched.add(id);
    });
    await page.goto(site.url);
    await expect(button(page, start)).toBeVisible();
    expect([...fetched]).toEqual([]);

    await sample(page, site.url, start);
    await page.reload();
    await expect(page.locator('header')).toContainText('Day 1');
    await settled(page);
    await press(page, 2);
    await tab(page, 'Party');
    await expect(page.locator('.condition').first()).toBeVisible();
    await tab(page, 'Map');
    await expect(page.locator('canvas').first()).toBeVisible();
    await screen(page, 'settings/travel');
    await expect(main(page)).toContainText('Navigation Checks');
    await screen(page, 'rules');
    await expect(main(page)).toContainText('Basics');
    expect([...fetched]).toEqual([ruleset]);
  });
}
