import { expect, test } from './support/fixtures';
import { field, main, press, screen, sheet, tab, tap, type } from './support/play';

test('a week under the six-mile preset goes as it was planned', async ({ page, site }) => {
  const flip = (name: RegExp) => page.getByRole('switch', { name }).click();
  await page.goto(site.url);
  await press(page);
  await type(page, 'Name', 'Own');
  await press(page);
  await tap(page, 'Add a character');
  await field(page, 'Names').fill('Una');
  await type(page, 'Days of supplies', '2');
  await tap(page, 'Add', 'Done');
  await tab(page, 'Party');
  await tap(page, 'More…', 'Add an animal', 'Mule', 'Add');

  await screen(page, 'settings/numbers');
  await tap(page, /^Use six-mile hexes/);
  await expect(main(page)).toContainText('Forest8 h on foot');
  await screen(page, 'settings/calendar');
  await tap(page, /^Twelve months/);
  await page.getByLabel('Month', { exact: true }).selectOption('August');
  await type(page, 'Day of the month', '29');
  await screen(page, 'settings/load');
  await flip(/^Count the load/);
  await expect(sheet(page)).toContainText("Mule cannot carry a week's water and feed");
  await tap(page, 'Do it anyway');
  await flip(/^Keep a purse/);
  await type(page, 'The purse holds, sp', '100');

  await tab(page, 'Day');
  await expect(main(page)).not.toContainText('lb over');
  await tap(page, /: pass time$/, 'Countdown…');
  await field(page, 'What happens').fill('The wedding in 4 days');
  await tap(page, 'Start the countdown');
  await expect(main(page)).toContainText(/29 August.*The wedding in 4 days/);

  await screen(page, 'journey');
  await field(page, 'The legs of the journey').fill('6 road, 5 forest');
  await expect(page.locator('.verdict')).toContainText('it takes 7 days', { timeout: 60_000 });
  await expect(main(page)).toContainText('The wedding, day 5: you arrive 2 days after it.');
  await expect(main(page)).toContainText('No number of mules would help');
  const [, price] = /It costs ([\d.]+) sp/.exec(await main(page).innerText());
  const planned = (await page.locator('.planned li').allInnerTexts()).map((day) =>
    /\d+ hex(es)? \(\d+ miles\) · \d+ h/.exec(day)[0].replace(' · ', ' in '),
  );
  expect(planned).toEqual([
    '4 hexes (24 miles) in 8 h',
    '2 hexes (12 miles) in 8 h',
    ...Array(4).fill('1 hex (6 miles) in 8 h'),
    '1 hex (6 miles) in 4 h',
  ]);
  await tap(page, 'Buy it');
  await expect(page.locator('.verdict')).toContainText(/^Yes/, { timeout: 60_000 });
  await tap(page, /^Follow the route/);

  const titles = [];
  for (
    let arrived = false;
    !arrived;
    arrived = (await main(page).innerText()).includes('reached the end of its route')
  ) {
    expect(titles.push(await page.locator('.top-line h1, .step h2').allInnerTexts())).toBeLessThan(90);
    await press(page);
  }
  expect(titles).toContainEqual(['Day 5', 'The day has come']);
  await tab(page, 'Party');
  await expect(field(page, "The party's purse, sp")).toHaveValue(String(Math.round(100 * (100 - Number(price))) / 100));
  await tab(page, 'Journal');
  for (const [index, travel] of planned.slice(0, -1).entries())
    await expect(page.getByRole('article', { name: `Day ${index + 1}` })).toContainText(travel);
  await expect(page.getByRole('article', { name: 'Day 4' })).toContainText(/1 September.*A new season: Autumn/);
  await expect(page.getByRole('article').first()).toHaveAccessibleName('Day 7');
  await tap(page, /^Day 6/, /Forest, 4 h, the last of 8 h/);
  await expect(sheet(page)).toContainText(/by your rule.*Your rule A hex is 6 miles/);
});
