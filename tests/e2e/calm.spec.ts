import { busyMorning } from '../support/busyMorning';
import { expect, test } from './support/fixtures';
import {
  callEncounter,
  expectNoScrolling,
  inMind,
  main,
  offTheMap,
  press,
  pressUntil,
  primary,
  sample,
  screen,
  setOut,
  settled,
  sheet,
  tap,
  undo,
} from './support/play';
import { openTable } from './support/tables';

test.use({ viewport: { width: 390, height: 844 }, serviceWorkers: 'block' });

for (const [ruleset, mapped] of [
  ['strain', true],
  ['5e', false],
  // This game has the most choices for a day, and the most kinds of ground.
  ['wwn', true],
  ['wwn', false],
] as const)
  test(`the busiest ${ruleset} morning ${mapped ? 'on a' : 'with no'} map keeps the place, the choice and the button in view`, async ({
    page,
    site,
  }) => {
    await openTable(page, site.url, busyMorning(ruleset, mapped));
    await expect(main(page)).toContainText('The day has come');
    for (let steps = 0; ; steps++) {
      expect(steps).toBeLessThan(6);
      const parts = steps > 0 ? ['.aloud', '.for-gm'] : [];
      for (const part of ['.ground .heading', '.phases', '.matters', '.step', '.primary', ...parts])
        await expect(page.locator(part), part).toBeInViewport({ ratio: 0.99 });
      await expectNoScrolling(page);
      // The row of groups gives way to the place.
      await expect(page.locator('.matters > :is(.groups, .picks):visible')).toHaveClass(steps > 0 ? /picks/ : /groups/);
      if ((await primary(page).innerText()).startsWith('Keep going')) break;
      await press(page);
    }
    await expect(page.locator('.in-mind')).toContainText(/Food [01] day/);
    await tap(page, 'Other move…');
    await expect(sheet(page).getByRole('group', { name: 'By' }).getByRole('button')).toHaveText(['Overland', 'Road']);
    await tap(page, 'Close');
    await inMind(page);
    await expect(sheet(page)).toContainText(/Secretly lost.*Who hung the stones.*curse.*Potion.*Bram.*owes 12 sp/);
    await expect(sheet(page).getByRole('button', { name: /The missing smith/ })).toHaveText([/^Here:.*due today/]);
    await tap(page, 'Tell them');
    await expect(page.locator('.matters')).not.toContainText('lost');
  });

test('a day that has ended shows no clock', async ({ page, site }) => {
  await sample(page, site.url, 'Try a 5e sample');
  await offTheMap(page);
  await pressUntil(page, /^Begin day 2/);
  await expect(page.locator('.top-line')).toHaveText('Day 1 is over');
});

test('a tablet has two columns on Day, Party, Journal and Settings, and is told of the keys', async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  await sample(page, site.url);
  for (const [path, left, right] of [
    ['day', '.step', 'canvas'],
    ['party', 'section:has-text("Characters")', 'section:has-text("Animals")'],
    ['journal', '.journal-search', '.journal-day'],
    ['settings', 'section:has-text("House rules")', 'section:has-text("The world")'],
  ]) {
    await screen(page, path);
    const [first, second] = [await page.locator(left).boundingBox(), await page.locator(right).boundingBox()];
    expect(second.x, path).toBeGreaterThanOrEqual(first.x + first.width);
  }
  await tap(page, 'Menu');
  await expect(sheet(page).locator('kbd').first()).toBeVisible();
});

test('a toast over a sheet clears the notch, and Player view clears the home bar', async ({ page, site }) => {
  const [top, bottom] = [47, 34];
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setSafeAreaInsetsOverride', { insets: { top, bottom } });
  await sample(page, site.url);
  await press(page);
  await undo(page).click();
  await tap(page, 'Menu');
  expect((await sheet(page).locator('.toast').boundingBox()).y).toBeGreaterThanOrEqual(top);
  await sheet(page)
    .getByRole('link', { name: /^Players/ })
    .click();
  await tap(page, /^Player view/);
  for (const next of ['Map', 'Party and journal']) {
    const { y, height } = await page.locator('.hold').boundingBox();
    expect(y + height).toBeLessThanOrEqual(844 - bottom);
    await tap(page, next);
  }
});

test('an encounter that rises over the map leaves the party in sight', async ({ page, site }) => {
  await sample(page, site.url);
  await screen(page, 'map');
  await pressUntil(page, /^Encounter over/);
  // The party's disc is the one solid patch of the accent colour.
  const hasDisc = (canvas: HTMLCanvasElement) => {
    const pixels = new Uint32Array(canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    return pixels.filter((pixel) => pixel === 0xff1f40a4).length > 300;
  };
  await expect(page.locator('.encounter')).toBeVisible();
  await expect.poll(() => page.locator('canvas').evaluate(hasDisc)).toBe(true);
});

test('keys press the button, undo and search, but not while typing', async ({ page, site }) => {
  await sample(page, site.url);
  const first = await primary(page).innerText();
  await page.keyboard.press('Control+Enter');
  await expect(primary(page)).not.toHaveText(first);
  await settled(page);
  await page.keyboard.press('Control+z');
  await expect(primary(page)).toHaveText(first);
  await page.keyboard.press('Control+k');
  await expect(page.getByRole('searchbox')).toBeFocused();
  await page.keyboard.press('Control+Shift+z');
  await page.keyboard.type('owl');
  await expect(page.getByRole('searchbox')).toHaveValue('owl');
  await expect(page.getByRole('button', { name: /^Redo/ })).toBeVisible();
});

test('at 200% text an encounter’s endings cover none of it', async ({ page, site }) => {
  await sample(page, site.url);
  await setOut(page);
  await callEncounter(page);
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  const [card, endings] = [
    await page.locator('.encounter').boundingBox(),
    await page.locator('.endings').boundingBox(),
  ];
  expect(endings.y).toBeGreaterThan(card.y + card.height);
});
