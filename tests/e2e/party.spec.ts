import { expect, test } from './support/fixtures';
import { follow } from './support/keeping';
import { button, field, main, offline, press, sample, sheet, tab, tap, type, undo } from './support/play';

test('a party of four goes in as one step, with names as typed', async ({ page, site }) => {
  await page.goto(site.url);
  await press(page, 2);
  await expect(sheet(page).getByRole('alert')).toHaveText('Enter a name.');
  await type(page, 'Name', 'The <i>North</i>');
  await press(page);
  await tap(page, 'Add a character', 'Pony');
  const names = ['<b>Ada</b>', 'Þórunn', '小龙', 'ليلى'];
  await field(page, 'Names').fill(`${names.slice(0, 3).join(', ')} and ${names[3]}`);
  await tap(page, 'Add');
  await expect(main(page)).toContainText('Feed 7 days');
  await tab(page, 'Party');
  for (const name of names) await expect(main(page)).toContainText(name);
  await undo(page).click();
  await expect(main(page)).toContainText('Nobody yet');
});

test('bad input gets a message at the field and changes nothing', async ({ page, site }) => {
  await sample(page, site.url);
  await tab(page, 'Party');
  await main(page).getByRole('link', { name: /^Ada/ }).click();
  await type(page, 'Rations, amount', '1,5');
  await expect(field(page, 'Rations, amount')).toHaveValue('1.5');
  await type(page, 'Rations, amount', '-2');
  await type(page, 'Level', '0');
  await page.getByText('Name, needs and more').click();
  await type(page, 'Name', ' ');
  await expect(page.getByRole('alert')).toHaveText([
    'That would make -0.5. An amount cannot be negative.',
    /^Level must be/,
    'Enter a name.',
  ]);
  await page.reload();
  await expect(field(page, 'Rations, amount')).toHaveValue('1.5');
  await expect(field(page, 'Level')).toHaveValue('3');
  await tab(page, 'Party');
  await tap(page, /^Food/, 'Restock to 7 days');
  await expect(main(page)).toContainText('Food 7 days');
});

test('campaigns are renamed and deleted, and the app reopens on the last one', async ({ page, site }) => {
  await sample(page, site.url);
  await sample(page, `${site.url}#/campaigns`, 'Try a 5e sample');
  await page.goto(site.url);
  await expect(button(page, /^Eat rations/)).toBeVisible();
  await page.goto(`${site.url}#/campaigns`);
  await tap(page, 'Options for The Long Road');
  await type(page, 'Name', 'Winter');
  await tap(page, 'Rename', 'Options for The Green March', 'Delete');
  await expect(main(page).getByRole('link', { name: /· day/ })).toHaveText([/Winter/]);
});

test('the manifest and its icons load from a sub-path, even when a campaign opens first', async ({ page, site }) => {
  await sample(page, site.url);
  await page.reload();
  const cdp = await page.context().newCDPSession(page);
  await expect.poll(async () => (await cdp.send('Page.getAppManifest')).url).toBe(`${site.url}manifest.webmanifest`);
  const { icons } = JSON.parse((await cdp.send('Page.getAppManifest')).data);
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
  for (const src of [...icons.map((icon) => icon.src), 'apple-touch-icon.png'])
    expect((await page.request.get(site.url + src)).ok()).toBe(true);
});

test("a message's Undo goes once another step has been taken", async ({ page, site }) => {
  await sample(page, site.url);
  await tab(page, 'Map');
  await tap(page, /^Maps/, /^Map settings/, 'Delete this map');
  await expect(button(page, 'Undo')).toBeVisible();
  await tab(page, 'Day');
  await press(page);
  expect(await button(page, 'Undo').count()).toBe(0);
  await tap(page, /^Undo /);
  await expect(page.getByRole('status')).toContainText('Undid');
  await press(page);
  expect(await page.getByText(/^Undid/).count()).toBe(0);
});

test("a screen's part of the guide opens offline, and Back returns to the screen", async ({ page, site }) => {
  await sample(page, site.url);
  await offline(page, site);
  await tab(page, 'Party');
  await tap(page, 'Menu');
  await follow(page, 'Guide to this screen');
  const heading = (name: string) => page.getByRole('heading', { name, exact: true });
  await expect(heading('The party')).toBeInViewport();
  await follow(page, 'a guide of their own');
  await expect(heading("Player's guide")).toBeInViewport();
  await page.goBack();
  await expect(heading('The party')).toBeInViewport();
  await page.goBack();
  await expect(heading('Characters')).toBeVisible();
});
