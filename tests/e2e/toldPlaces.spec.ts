import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures';
import { offer, square, startOn } from './support/maps';
import {
  field,
  main,
  offline,
  press,
  pressUntil,
  sample,
  screen,
  setOut,
  tab,
  tap,
  type,
  withoutEncounters,
} from './support/play';
import { canvas, fromMiddle, touch } from './support/touch';

const KEY = `## 0504 Owlden
Feature: A cider press
The reeve is a SPY.
Hidden location: A SPY hole

## 0503 Ambush
Geheim: ja

## 0502 Mill
Hidden location: A cellar
Hidden location: A SPY nest
`;

test("an imported key is played for three days offline, with nothing untold on a player's phone", async ({
  page,
  site,
  browser,
  watch,
}) => {
  const phone = await browser.newContext();
  watch(phone);
  const player = await phone.newPage();
  for (const one of [page, player]) {
    await one.goto(site.url);
    await one.waitForFunction(() => navigator.serviceWorker.controller !== null);
  }
  await offline(page, site);
  await press(page);
  await type(page, 'Name', 'The North');
  await press(page);
  await tap(page, 'Add a character');
  await field(page, 'Names').fill('Ada');
  await tap(page, 'Add');
  await expect(field(page, 'Names')).toHaveValue('');
  await tap(page, 'Done');
  await startOn(page, square('plains'));
  await offer(page, 'key.md', KEY);
  await expect(page.getByRole('switch', { name: /^It was written for the players/ })).not.toBeChecked();
  await tap(page, 'Import the key');
  await expect(canvas(page)).toBeVisible();
  await withoutEncounters(page);

  const arrive = async (hex: string) => {
    await setOut(page);
    await tap(page, new RegExp(`^N ${hex}`));
  };
  const sleep = async (day: number) => {
    await tap(page, /^(Make camp|Camp)/);
    await pressUntil(page, new RegExp(`^Begin day ${day}`));
    await press(page);
  };
  await arrive('0504');
  await expect(page.locator('.place .telling').first()).toContainText('Owlden: A cider press GM only');
  await tap(page, 'Tell the players', '1 hidden');
  await expect(page.locator('.place .telling').first()).toContainText('Owlden: A cider press Players know');
  await tap(page, 'Close');
  await sleep(2);
  await arrive('0503');
  await expect(page.locator('.place .telling')).toContainText('Ambush GM only');
  await sleep(3);
  await arrive('0502');
  await tap(page, 'Tell the players', 'Activities…', /^Search/);
  await tap(page, 'Tell just this', 'Keep it secret');
  await sleep(4);

  await screen(page, 'table');
  await tap(page, 'Show the table code');
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, 'Save file')]);
  await offer(player, 'table.txt', readFileSync(await download.path()));
  await tap(player, 'Join as a player', /^Ada/);
  await tab(player, 'Map');
  await touch(player, [(await fromMiddle(player))(0, 0)]);
  await expect(player.locator('.hex-card')).toContainText(/Mill.*A cellar/);
  await expect(main(player)).not.toContainText('GM only');

  const stored = await player.evaluate(async () => {
    const asked = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const all = [];
    for (const { name } of await indexedDB.databases()) {
      const db = await asked(indexedDB.open(name));
      for (const store of db.objectStoreNames) all.push(await asked(db.transaction(store).objectStore(store).getAll()));
    }
    return JSON.stringify(all);
  });
  for (const told of ['Owlden: A cider press.', 'Found: A cellar.']) expect(stored).toContain(told);
  expect(stored).not.toMatch(/SPY|Ambush|Geheim/);
});

test('a secretly lost party is told of a place at once', async ({ page, site }) => {
  await sample(page, site.url, 'Try a 5e sample');
  await startOn(page, square('forest'));
  await offer(page, 'key.csv', 'Hex,Name\n0605,Owlden');
  await tap(page, 'Import the key');
  await expect(canvas(page)).toBeVisible();
  await withoutEncounters(page);
  await setOut(page);
  await tap(page, /^N 0504/, /^Enter a roll/, 'Failure');
  await page.getByLabel('They end up in').selectOption('SE: Forest (0605)');
  await tap(page, 'Keep it secret', /^Secretly stray/, 'Tell the players');
  const telling = page.locator('.place .telling');
  await expect(telling).toContainText('Owlden Players know');
});
