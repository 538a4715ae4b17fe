import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { keyOf, tamper } from './support/keeping';
import { offer, square, startOn } from './support/maps';
import {
  button,
  callEncounter,
  expectNoScrolling,
  field,
  main,
  offTheMap,
  press,
  primary,
  sample,
  screen,
  setOut,
  sheet,
  tab,
  tap,
  type,
  undo,
  withoutEncounters,
} from './support/play';

const header = (page: Page) => page.locator('header');
const place = (page: Page) => page.getByRole('region', { name: 'This place' });

/** Counts the page's own clicks and changes of address from here on. */
async function countTaps(page: Page) {
  await page.evaluate(() => {
    const seen = Object.assign(window, { taps: 0, from: location.hash, left: false });
    addEventListener(
      'click',
      () => Object.assign(seen, { taps: seen.taps + 1, left: seen.left || location.hash !== seen.from }),
      true,
    );
  });
  return () => page.evaluate(() => ({ taps: window.taps, left: window.left }));
}

async function toMorning(page: Page, day: number) {
  while (!(await header(page).innerText()).includes(`Day ${day}`)) await press(page);
}

for (const name of ['Try a sample party', 'Try a 5e sample']) {
  test(`a quiet day is at most 5 taps, with no scrolling: ${name}`, async ({ page, site }) => {
    await sample(page, site.url, name);
    await offTheMap(page);
    await withoutEncounters(page);
    const counted = await countTaps(page);
    while (!(await header(page).innerText()).includes('Day 2')) {
      await expectNoScrolling(page);
      await press(page);
    }
    expect((await counted()).taps).toBeLessThanOrEqual(5);
    await undo(page).click();
    await expect(main(page)).toContainText('The end of day 1');
  });
}

test('an eventful day is at most 20 taps, on one screen', async ({ page, site }) => {
  await sample(page, site.url);
  await startOn(page, square('forest'));
  await offer(page, 'key.csv', 'Hex,Name,Read aloud\n0504,The Hanging Stones,Seven stones turn on their chains.');
  await press(page);
  await withoutEncounters(page);
  const counted = await countTaps(page);
  await tap(page, /^Mild and fair/, /^N 0504/);
  await expect(place(page).locator('.aloud')).toHaveText('Seven stones turn on their chains.');
  await callEncounter(page);
  await tap(page, 'Talked', /^Keep going/);
  await page.locator('.around button').filter({ hasText: 'saves at DC 10, 12' }).first().click();
  await tap(page, /^Thistle, Hour 9/, '15', '15', '15', '15', '15', '15', '15', '15');
  await toMorning(page, 2);
  const { taps, left } = await counted();
  // Two of them only start the encounter, which dice would not do on cue.
  expect([taps, left]).toEqual([19, false]);
});

test('a place is read out, searched, linked from, and remembered', async ({ page, site }) => {
  await sample(page, site.url);
  await withoutEncounters(page);
  await setOut(page);
  await tap(page, /^Hex \d{4}$/);
  await expect(sheet(page)).toContainText('The Ferryman’s Rest');
  await tap(page, 'Close');
  await press(page);
  await expect(header(page)).toContainText(/The Ferryman’s Rest.*first visit/);
  await tap(page, '1 hidden');
  await expect(place(page).locator('.telling')).toContainText(/A strongbox under the hearth.*GM only/);
  await tap(page, 'Reveal', 'Close');
  await expect(place(page).locator('.aloud')).toContainText(/A strongbox|More/);
  await callEncounter(page);
  await tap(page, /^Mood/, 'Friendly', 'Fought');
  await page.locator('.tile.ahead').click();
  await tap(page, /The Ferryman’s Rest 30 min$/);
  await expect(header(page)).toContainText('here earlier today');
  await tap(page, 'Last time');
  await expect(sheet(page)).toContainText(/Day 1\s+Found: A strongbox.*Day 1.*(The party fought|More)/);
  await tap(page, 'Close');
  await screen(page, 'table');
  await tap(page, /^Player view/);
  await expect(main(page)).toContainText(/The party fought.*Found: A strongbox/);
  await expect(main(page)).not.toContainText(/Sabeth|Mood|Friendly/);
});

test('without a map a place is named, noted, left, found by search and come back to', async ({ page, site }) => {
  await sample(page, site.url);
  await offTheMap(page);
  await withoutEncounters(page);
  await setOut(page);
  await tap(page, /^This place/);
  await type(page, 'Name', 'Owl Ford');
  await type(page, "GM's notes", 'The miller is a spy');
  await tap(page, 'Done', /^Hills/);
  await expect(main(page)).not.toContainText('miller');
  await tap(page, /^This place/, 'Owl Ford', 'Done');
  await expect(place(page)).toContainText('The miller is a spy');
  await tab(page, 'Journal');
  await page.getByRole('searchbox').fill('MILLER');
  await expect(button(page, /^Owl Ford/)).toBeVisible();
});

test('a hex number is searched for, and leads to the map', async ({ page, site }) => {
  await sample(page, site.url);
  await tab(page, 'Journal');
  await page.getByRole('searchbox').fill('2517');
  await tap(page, /^2517 Tollers’ Hollow/, 'Show on the map');
  await expect(page.locator('.hex-card')).toContainText('Three lay brothers');
});

test('a sheet with no bonus is asked for its total, and a natural 1 is asked about where it matters', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await press(page);
  await type(page, 'Name', 'Own');
  await press(page);
  await tap(page, 'Add a character');
  await field(page, 'Names').fill('Una');
  await tap(page, 'Add');
  await field(page, 'Names').fill('Vik');
  await type(page, 'Fortitude save', '8');
  await tap(page, 'Add', 'Done');
  await withoutEncounters(page);
  await tap(page, /^Mild and fair/);
  await press(page);
  await tap(page, /^Road/, /^Vik, Hour 9/, '9');
  await expect(sheet(page)).toContainText('Was the die a natural 1?');
  await tap(page, 'Natural 1');
  await expect(sheet(page)).toContainText('Vik critically fails hour 9');
  await tap(page, 'Close');
  await expect(primary(page)).toHaveText("Enter Una's total");
  await press(page);
  await tap(page, '11');
  await expect(page.locator('.toast')).toContainText('Una keeps pace');
  await tap(page, 'Natural 1?');
  await expect(main(page)).toContainText('Una Strain 1');
});

test('after a break the recap comes first, holds no secret, and is left with the primary button', async ({
  page,
  site,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await sample(page, site.url);
  await withoutEncounters(page);
  await setOut(page);
  await press(page);
  for (const [words, ...switches] of [
    ['Who rang the bell?', 'GM only', 'Open'],
    ['The sexton did', 'Open'],
  ]) {
    await tap(page, 'Write a note');
    await field(page, 'Note').fill(words);
    for (const name of switches) await page.getByRole('switch', { name: new RegExp(`^${name}`) }).click();
    await tap(page, 'Save note');
    await expect(sheet(page)).toBeHidden();
  }
  await toMorning(page, 2);
  await tamper(page, 'campaigns', keyOf(page), { playedAt: Date.now() - 11 * 3600_000 });
  await page.reload();
  await expect(primary(page)).not.toHaveText(/^On with/);
  await tamper(page, 'campaigns', keyOf(page), { playedAt: Date.now() - 14 * 24 * 3600_000 });
  await page.reload();
  await expect(header(page)).toContainText('Last time14 days ago · Days 1 to 2');
  await expect(main(page)).toContainText(/travelled 16 hexes, by road.*The Ferryman’s Rest.*Who rang the bell\?/);
  await tap(page, 'Share the recap');
  await expect(page.locator('.toast')).toContainText('copied');
  const shared = await page.evaluate(() => navigator.clipboard.readText());
  expect([/Who rang/.test(shared), /sexton|Sabeth|strongbox/.test(shared)]).toEqual([true, false]);
  await press(page);
  await page.reload();
  await expect(page.locator('.step h2')).toContainText('Travel');
});

test('the header’s words keep their contrast under every sky', async ({ page, site }) => {
  await sample(page, site.url);
  const least = await header(page).evaluate((top: HTMLElement) => {
    const luminance = (name: string) => {
      const hex = getComputedStyle(top)
        .getPropertyValue(name)
        .trim()
        .replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
      const [r, g, b] = [1, 3, 5].map(
        (at) => ((Number.parseInt(hex.slice(at, at + 2), 16) / 255 + 0.055) / 1.055) ** 2.4,
      );
      return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const ratio = (a: string, b: string) => Math.max(luminance(a) / luminance(b), luminance(b) / luminance(a));
    const ratios = [];
    for (const theme of ['light', 'dark'])
      for (const light of ['dawn', 'day', 'dusk', 'night'])
        for (const land of 'plains hills forest swamp mountains water desert tundra jungle'.split(' '))
          for (const dull of ['', 'dull']) {
            document.documentElement.dataset.theme = theme;
            top.className = `top sky at-${light} in-${land} ${dull}`;
            ratios.push(ratio('--on-sky', '--high'), ratio('--on-ground', '--ground'));
          }
    return Math.min(...ratios);
  });
  expect(least).toBeGreaterThanOrEqual(7);
});

test('a line is reworded and starred, and leads the recap; a printed sheet leaves blanks and has a purse', async ({
  page,
  site,
}) => {
  await sample(page, site.url);
  await withoutEncounters(page);
  await setOut(page);
  await tab(page, 'Journal');
  await page.locator('.journal-day h3 button').first().click();
  await page.locator('.line.is-weather').first().click();
  await tap(page, /^Reword/);
  await field(page, 'The players read').fill('Frogs fall.');
  await page.getByRole('switch', { name: /^Starred/ }).click();
  await tap(page, 'Save');
  await expect(sheet(page)).toBeHidden();
  await tap(page, /Frogs fall/);
  await expect(sheet(page)).toContainText('First wording');
  await tap(page, /^Reword/);
  await expect(button(page, 'Restore')).toBeVisible();
  await page.keyboard.press('Escape');
  await screen(page, 'recap');
  await expect(page.locator('.recap > div').first()).toHaveText('StarredFrogs fall');

  await screen(page, 'party');
  await tap(page, 'Add a character');
  await field(page, 'Names').fill('Wren');
  await tap(page, 'Add');
  await expect(field(page, 'Names')).toHaveValue('');
  await tap(page, 'Done');
  await tap(page, 'More…', /^Money/, 'Be paid');
  await page.getByRole('textbox', { name: /^Amount/ }).fill('12');
  await tap(page, 'Take it');
  await expect(sheet(page)).toBeHidden();
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await expect(page.locator('.paper-sheet', { hasText: 'Wren' })).toContainText(/save____Survival____.*Purse0/);
  await expect(page.locator('.paper-sheet').last()).toContainText('Purse: 12');
});
