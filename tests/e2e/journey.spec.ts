import { inspect } from './support/access';
import { expect, test } from './support/fixtures';
import { square, startOn } from './support/maps';
import {
  button,
  field,
  main,
  offline,
  offTheMap,
  press,
  pressUntil,
  sample,
  screen,
  tab,
  tap,
  undo,
  withoutEncounters,
} from './support/play';
import { pickByKeys } from './support/touch';

async function follow(page) {
  for (let presses = 0; !(await main(page).innerText()).includes('reached the end of its route'); presses++) {
    expect(presses, 'presses before arriving').toBeLessThan(200);
    await press(page);
  }
}

test('a journey is planned offline, its supplies bought, and it arrives with food left', async ({ page, site }) => {
  await sample(page, site.url);
  await offline(page, site);
  await startOn(page, square('forest'));
  await tab(page, 'Day');
  await tap(page, /^Mild and fair/, /^Mounted/, /^On foot/);
  await tab(page, 'Map');
  await pickByKeys(page, 0, -4);
  await tap(page, 'Waypoint');
  await pickByKeys(page, 0, 8);
  await tap(page, 'Waypoint');
  await pickByKeys(page, 0, -4);
  await expect(main(page)).toContainText('16 hexes · 64 h of travel · On foot · 2 waypoints');
  await tap(page, 'Can we make it?');
  await expect(page.locator('.verdict')).toContainText(/^Not on these supplies: it takes 8 days.*runs out on day [78]/);
  await expect(main(page)).toContainText('The last day to turn back is day');
  await expect(page.locator('.planned li')).toHaveCount(8);
  await tap(page, 'Buy it');
  await expect(page.locator('.verdict')).toContainText(/^Yes: it takes 8 days/);
  await tap(page, /^Follow the route/);
  await tab(page, 'Day');
  await follow(page);
  await expect(page.locator('header')).toContainText('Day 8');
  await expect(page.locator('header')).toContainText('0505');
  await tab(page, 'Party');
  await expect(main(page)).toContainText(/Food [1-9]\d* day/);
});

test('without a map the legs are listed, and a forecast changes nothing', async ({ page, site }) => {
  await sample(page, site.url, 'Try a 5e sample');
  await offTheMap(page);
  await screen(page, 'journey');
  const legs = field(page, 'The legs of the journey');
  await legs.fill('6 road, 3 lava');
  await expect(main(page)).toContainText('“3 lava” names no kind of hex');
  await legs.fill('2 downstream');
  await expect(main(page)).toContainText('No route. Nobody can walk on water');
  await legs.fill('6 road, 3 forest');
  await expect(page.locator('.planned li')).toHaveText([/7 leagues · 7 h/, /2 leagues · 8 h · 2 Navigation Checks/]);
  await expect(main(page)).toContainText(/From \d+ simulated runs, give or take \d+ points/);
  await expect(page.getByRole('row', { name: /^Getting lost/ })).toHaveText(/\d+%.*\d+%/);
  await legs.fill('150 forest');
  await tap(page, 'Stop');
  await expect(button(page, 'Stop')).toHaveCount(0);
  await expect(undo(page)).toHaveAccessibleName('Undo leaving the map');
  await legs.fill('3 road, 1 hills');
  await tap(page, /^Follow the route/);
  await follow(page);
  await expect(main(page)).toContainText('2 h 30 min of 8 h');
});

test('a pace is picked from the comparison, and the forecast closes after Do it anyway', async ({ page, site }) => {
  await sample(page, site.url);
  await offTheMap(page);
  await withoutEncounters(page);
  await screen(page, 'settings/numbers');
  await tap(page, /^Use six-mile/);
  await screen(page, 'journey');
  const legs = field(page, 'The legs of the journey');
  await legs.fill('9 mountains');
  await tap(page, 'Compare paces');
  await expect(page.locator('.paces .row')).toHaveText([
    /^Slow pace\d+ days/,
    /^Normal pace\d+ days/,
    /^Fast pace\d+ days/,
  ]);
  await inspect(page, 'paces');
  await page.getByRole('radio', { name: /^Slow/ }).check();
  await tap(page, 'Follow the route · Slow pace');
  await pressUntil(page, /^Make camp/);
  await screen(page, 'journey');
  await legs.fill('2 forest');
  await tap(page, 'Follow the route · Slow pace', 'Do it anyway');
  await expect(page).toHaveURL(/\/day$/);
});
