import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { EXAMPLE_FILE } from '../support/exampleProcedure';
import { inspect } from './support/access';
import { expect, test } from './support/fixtures';
import { offer } from './support/maps';
import { button, main, press, screen, settled, sheet, tab, tap, type, undo } from './support/play';

const header = (page: Page) => page.locator('header').first();
const pageOf = (page: Page, name: string) => page.locator('.own-rule', { has: page.getByText(name, { exact: true }) });

async function playUntil(page: Page, day: number) {
  for (let presses = 0; !(await header(page).innerText()).includes(`Day ${day}`); presses++) {
    expect(presses, `presses before day ${day}`).toBeLessThan(40);
    await press(page);
  }
}

test('a Cairn GM plays two days, changes the rules and plays a third by them', async ({ page, site }) => {
  await page.goto(site.url);
  await tap(page, 'Start a campaign');
  await type(page, 'Name', 'The Wood');
  await tap(page, 'Cairn', 'Start');
  await expect(header(page)).toContainText('Day 1');
  await tab(page, 'Party');
  await tap(page, /^Add a character/);
  await type(page, 'Names', 'Moss');
  await tap(page, 'Add', 'Done');
  await tab(page, 'Day');
  await playUntil(page, 3);

  await screen(page, 'rules');
  await expect(pageOf(page, 'Event die')).toContainText('On 1, draw an encounter.');
  await expect(main(page)).toContainText('not affiliated');
  await inspect(page, 'rulebook');
  await pageOf(page, 'The cost of a hex').getByRole('button', { name: 'Change 0.5' }).click();
  await type(page, 'Change it to', '0');
  await tap(page, 'Save');
  await expect(sheet(page).getByRole('alert')).toContainText('A hex can cost nothing');
  await inspect(page, 'a number refused');
  await type(page, 'Change it to', '0.25');
  await tap(page, 'Save');
  await expect(pageOf(page, 'The cost of a hex')).toContainText('0.25');
  await undo(page).click();
  await expect(pageOf(page, 'The cost of a hex')).toContainText('0.5');
  await settled(page);

  await page.getByRole('switch', { name: 'Event die' }).click();
  await expect(page.getByRole('switch', { name: 'Event die' })).not.toBeChecked();
  await tap(page, 'Add a condition');
  await inspect(page, 'a new condition');
  await type(page, 'Name', 'Dread');
  await tap(page, 'Add the condition');
  await expect(sheet(page)).toBeHidden();
  await tap(page, 'Add a rule');
  await type(page, 'Name', 'Dark woods');
  await page.getByLabel('When', { exact: true }).selectOption('At the day’s end');
  await page.getByLabel('Then', { exact: true }).selectOption('Add to Dread');
  await tap(page, 'One roll');
  await inspect(page, 'a new rule');
  await tap(page, 'No roll', 'Add the rule');
  await pageOf(page, 'Dark woods').getByRole('button', { name: 'Change 1' }).click();
  await type(page, 'Change it to', '2');
  await tap(page, 'Save');
  await expect(pageOf(page, 'Dark woods')).toContainText('At the day’s end, for each character, add 2 to Dread.');

  await tab(page, 'Day');
  await playUntil(page, 4);
  await screen(page, 'journal');
  await expect(main(page).getByText(/Dread rises/)).toHaveCount(1);
  await main(page).getByText('Moss: Dread rises to 2.').click();
  await expect(sheet(page)).toContainText('At the day’s end, for each character, add 2 to Dread.');
});

test('a procedure’s file starts a campaign and comes back out, and a bad one changes nothing', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  await offer(page, 'salt.json', EXAMPLE_FILE.replace('Sore feet', '<b>Sore feet</b>'));
  await expect(main(page)).toContainText('3 rules, 1 activity and 1 track');
  await inspect(page, 'importing rules');
  await tap(page, 'Play by these rules');
  await expect(page.getByRole('switch', { name: '<b>Sore feet</b>' })).toBeChecked();
  await expect(button(page, 'Remove Blisters')).toBeHidden();
  await tap(page, 'Add an activity');
  await inspect(page, 'a new activity');
  await type(page, 'Name', 'Fish');
  await tap(page, 'Add the activity');
  await expect(pageOf(page, 'Fish')).toContainText('When it is done, gain 1 food.');
  await tap(page, 'Remove Fish');
  await expect(pageOf(page, 'Fish')).toBeHidden();
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, 'Export rules')]);
  const saved = readFileSync(await download.path(), 'utf8');
  expect(JSON.parse(saved).cost).toEqual(JSON.parse(EXAMPLE_FILE).cost);

  await offer(page, 'salt.json', saved.replace('"road"', '"raod"'));
  await expect(page.getByRole('alert')).toContainText('“raod” is not a name');
  await expect(button(page, 'Play by these rules')).toBeHidden();
  await page.goto(`${site.url}#/campaigns`);
  await expect(main(page)).toContainText('The Salt Road · day 1');
});
