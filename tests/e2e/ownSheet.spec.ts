import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { button, field, main, tap, type } from './support/play';

/** Does each step, and counts them. A button is a tap, and so is going to a field to type in it. */
async function taps(page: Page, ...steps: (string | RegExp | [field: string, text: string])[]) {
  for (const step of steps) await (Array.isArray(step) ? type(page, ...step) : tap(page, step));
  return steps.length;
}

const START = ["I'm a player", ["Your character's name", 'Wren'] as [string, string], 'Start'];

const outfitted = (page: Page) =>
  taps(
    page,
    ...START,
    'Fill in your sheet…',
    ['Level', '3'],
    ['Fortitude save', '7'],
    ['Survival', '5'],
    ['Perception', '6'],
    'Horse',
    ['Pack', 'Rope, 20 arrows, 5 torches, silver idol'],
    'Done',
  );

test('a character with a horse and a pack takes at most 20 taps, and what is daily stays in view', async ({
  page,
  site,
}) => {
  await page.goto(site.url);
  expect(await outfitted(page)).toBeLessThanOrEqual(20);
  await expect(field(page, 'Arrows, amount')).toHaveValue('20');
  await expect(button(page, 'Silver idol')).toBeVisible();
  await expect(page.locator('nav')).not.toContainText('Map');
  await tap(page, 'Eat and drink');
  for (const daily of [button(page, 'Travel…'), button(page, 'More…'), page.getByRole('link', { name: /^Horse/ })])
    await expect(daily).toBeInViewport({ ratio: 1 });
  await tap(page, 'Silver idol');
  await expect(page.getByRole('switch', { name: /^Consumable/ })).toHaveCount(0);
});

test('Take a Break is 2 taps, and a day with a long march and a purchase at most 10', async ({ page, site }) => {
  await page.goto(site.url);
  await taps(page, ...START);
  const day = await taps(
    page,
    'Eat and drink',
    'Travel…',
    '10 h',
    '12',
    '7',
    'Money…',
    ['Amount, sp', '4'],
    ['For what', '2 rations'],
    'Pay and pack it',
    'Rest for the night',
  );
  expect(day).toBeLessThanOrEqual(10);
  await expect(field(page, 'Rations, amount')).toHaveValue('8');
  await expect(field(page, 'Purse, sp')).toHaveValue('-4');
  await expect(page.locator('header')).toContainText('Day 2 06:00');
  await tap(page, 'New day · eat and drink', 'Strain 3');
  expect(await taps(page, 'Take a Break', '2')).toBe(2);
  await expect(main(page)).toContainText('Wren recovers 2 Strain');
});
