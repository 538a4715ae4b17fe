import { expect, test } from './support/fixtures';
import {
  button,
  field,
  main,
  offline,
  onTheRoad,
  press,
  pressUntil,
  primary,
  sample,
  sheet,
  tab,
  tap,
  type,
  undo,
} from './support/play';

test('three days offline, reloading at every step, lose, repeat and reroll nothing', async ({ page, site }) => {
  await sample(page, site.url);
  await offline(page, site);
  const seen = async () => [await page.locator('header').innerText(), await main(page).innerText()];
  while (!(await page.locator('header').innerText()).includes('Day 4')) {
    await press(page);
    const after = await seen();
    await page.reload();
    await expect.poll(seen).toEqual(after);
  }
  await expect(main(page)).toContainText(/Food [1-4] days?/);
  const last = await seen();
  await undo(page).click();
  await expect(page.locator('header')).toContainText('Day 3');
  await page.reload();
  await expect(button(page, /^Redo/)).toBeVisible();
  await press(page);
  expect(await seen()).toEqual(last);
});

test('the primary button alone plays on after the food has run out', async ({ page, site }) => {
  await sample(page, site.url);
  await tap(page, 'Menu', /^Stay/, 'From our stores');
  await type(page, 'Days', '8');
  await press(page);
  await expect(main(page)).toContainText('The stay pauses');
  await expect(page.locator('header')).toContainText('Day 8');
  await pressUntil(page, /^Begin day 10/);
  await expect(page.locator('header')).toContainText('Day 9');
  await expect(main(page)).toContainText('Food 0 days');
  await expect(main(page)).toContainText('Short of food');
});

test('staying is one undo', async ({ page, site }) => {
  await sample(page, site.url);
  await tap(page, 'Menu', /^Stay/);
  await type(page, 'Days', '5');
  await press(page);
  await expect(page.locator('header')).toContainText('Day 6');
  await expect(main(page)).toContainText('Food 7 days');
  await undo(page).click();
  await expect(page.locator('header')).toContainText('Day 1');
});

test('a hex is one tap, a double tap is one hex, and the price is the result', async ({ page, site }) => {
  await onTheRoad(page, site.url);
  await expect(button(page, /^Forest/)).toContainText('2 h · then 13 h free');
  await button(page, /^Forest/).dblclick({ delay: 60 });
  await tap(page, /^Hills/);
  await expect(main(page)).toContainText('2 h 30 min of 8 h');
});

test('a Forced March takes faces, outcomes, rulings and the app’s dice, and says why', async ({ page, site }) => {
  await onTheRoad(page, site.url);
  await press(page);
  await expect(button(page, /^Forest/)).toContainText('saves at DC 10, 12');
  await tap(page, /^Forest/, /^Thistle, Hour 9/, 'Enter the die', '3');
  await expect(sheet(page)).toContainText('Hour 9: 3 + 4 = 7 against DC 10, missed by 3');
  await field(page, 'Number on the d20').fill('27');
  await tap(page, 'Enter');
  await expect(sheet(page).getByRole('alert')).toContainText('from 1 to 20');
  await tap(page, 'Critical failure');
  await sheet(page).getByText('Another DC, or advantage').click();
  await type(page, 'DC', '5');
  await tap(page, 'Advantage');
  await expect(sheet(page)).toContainText('The higher number on two d20');
  await page.reload();
  await expect(button(page, 'Moth, Hour 9, DC 5')).toBeVisible();
  await expect(page.locator('svg[aria-label=critically]')).not.toHaveAttribute('aria-hidden');
  await expect(primary(page)).toHaveText('Roll the rest');
  await press(page);
  await tap(page, /Anvil critically fails hour 9/);
  await expect(sheet(page)).toContainText('Printed rule');
  await page.goBack();
  await expect(sheet(page)).toBeHidden();
  await expect(primary(page)).toHaveText('Make camp');
});

test('a refusal offers "Do it anyway", and the journal says so', async ({ page, site }) => {
  await onTheRoad(page, site.url);
  await tap(page, 'Make camp', 'Sleep now');
  await expect(sheet(page)).toContainText('only after 16 waking hours');
  await tap(page, 'Do it anyway');
  await tab(page, 'Journal');
  await expect(main(page)).toContainText('The GM overrides');
});

test('boats, a portage, and horses lost', async ({ page, site }) => {
  await onTheRoad(page, site.url);
  await tap(page, /^Mounted/, /^Take a vehicle/, /^Rowboat/, /^Downstream/, /^Portage/);
  await expect(main(page)).toContainText('3 h of 8 h');
  await tap(page, /^Rowboat/, 'Mounted', /^Mounted/, /^Lose/, 'Thistle', 'Lose it');
  await expect(main(page)).toContainText('held to a walk');
  await expect(button(page, /^Road/)).toContainText('1 h');
});

test('a long day keeps its earlier lines behind one fold, and never what the last tap told', async ({ page, site }) => {
  await onTheRoad(page, site.url);
  const notes = Array.from({ length: 14 }, (_, n) => `Milestone ${n + 1}.`);
  for (const note of notes) {
    await tap(page, 'Write a note');
    await sheet(page).getByRole('textbox').fill(note);
    await sheet(page).getByTestId('primary').click();
    await expect(main(page)).toContainText(note);
  }
  const listed = () => page.locator('main .line.is-note > span').allInnerTexts();
  expect((await listed()).map((text) => /Milestone \d+\./.exec(text)[0])).toEqual(notes.slice(2).reverse());
  await expect(main(page)).toContainText('Weather: Mild and fair');
  await tap(page, /Earlier today/);
  await expect.poll(async () => (await listed()).length).toBe(14);
});
