import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { inspect } from './support/access';
import { expect, test } from './support/fixtures';
import { button, field, main, offline, press, primary, sample, screen, sheet, tap, undo } from './support/play';

const paste = (page: Page, text: string) => field(page, 'Paste here').fill(text);
const choose = (page: Page, name: string, content: string | Buffer) =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: '', buffer: Buffer.from(content) });
const rows = (page: Page) => page.getByRole('list', { name: /^Rows of/ }).getByRole('listitem');
const openImport = (page: Page) => page.evaluate(() => location.assign('#/import'));

async function saved(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, name)]);
  return readFileSync(await download.path());
}

test('with no campaign, a pasted list starts one, offline, and is one undo', async ({ page, site }) => {
  await page.goto(site.url);
  await offline(page, site);
  await openImport(page);
  await paste(page, 'High moor\n01–40 2d4 wolves, hungry\n41-90 <b>Bandits\n96-00 A dragon');
  await expect(rows(page)).toHaveText([/1–40.*2d4 wolves, hungry/, /41–90.*<b>Bandits/, /96–100.*A dragon/]);
  await expect(main(page)).toContainText('No row has 91–95');
  await expect(page.locator('input[type=file]')).toHaveCount(1);
  await expect(primary(page)).toBeInViewport();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.getByLabel('Terrain').selectOption('Hills');
  await field(page, 'Campaign name').fill('North');
  await page.getByLabel('Rules').selectOption('5e');
  await field(page, 'Table name').fill('The moor');
  await primary(page).dblclick();
  await expect(page.getByRole('heading', { name: 'The moor' })).toBeVisible();
  await expect(page.getByLabel('Terrain')).toHaveValue('Hills');
  await undo(page).click();
  await expect(page.getByRole('heading', { name: 'No such table' })).toBeVisible();
  await expect(undo(page)).toBeDisabled();
  await page.evaluate(() => location.assign('#/campaigns'));
  await expect(page.getByRole('link', { name: /day 1/ })).toHaveText([/North.*5e/]);
});

test("a weather file goes into the chosen campaign, and gives the morning's weather", async ({ page, site }) => {
  await sample(page, site.url);
  await sample(page, `${site.url}#/campaigns`, 'Try a 5e sample');
  await screen(page, 'settings/weather');
  await page.getByRole('link', { name: 'Import' }).click();
  await choose(page, 'ash_waste.csv', '\ufeffWeight;Weather;Extreme\r\n3;Cinders;yes\r\n0;Rain;no\r\n');
  await expect(rows(page)).toHaveText([/Cinders.*Extreme.*100%/, /Rain.*never/]);
  await expect(page.getByLabel('Into')).toHaveValue(/^The Green March/);
  await page.getByLabel('Into').selectOption('The Long Road · day 1');
  await expect(page.getByRole('switch', { name: 'Make it the current table' })).toBeChecked();
  await press(page);
  await expect(page.getByText('Imported into The Long Road.')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Ash waste' })).toBeVisible();
  await screen(page, 'day');
  await expect(button(page, /^Cinders/)).toBeVisible();
  await press(page);
  await expect(page.locator('header')).toContainText('Cinders');
});

test('the preview reads lone numbers either way', async ({ page, site }) => {
  await page.goto(`${site.url}#/import`);
  await paste(page, '1\tElk\n2\tBoar\n3\tBear');
  await expect(rows(page)).toHaveText([/33%/, /33%/, /33%/]);
  await tap(page, 'Weights');
  await expect(rows(page)).toHaveText([/17%/, /33%/, /50%/]);
});

test('what cannot be imported is refused with its cause, and changes nothing', async ({ page, site }) => {
  await sample(page, site.url);
  await openImport(page);
  for (const [name, content, cause] of [
    ['empty.csv', '', /empty/],
    ['dates.csv', 'Roll,Encounter\n1,Elk\n3-Feb,Boar', /Line 3.*date/],
    ['latin.csv', Buffer.from('1,Zoë\n2,Elk', 'latin1'), /CSV UTF-8/],
    ['book.xlsx', 'PK\x03\x04', /workbook/],
    ['deep.json', '['.repeat(100_000), /nested/],
    ['code.txt', 'WAYWORN(AAAA', /cut short/],
    ['newer.json', '{"wayworn":"backup","format":9999}\n', /newer Wayworn/],
  ] as const) {
    await choose(page, name, content);
    await expect(page.getByRole('alert')).toHaveText(cause);
    await expect(primary(page)).toHaveCount(0);
  }
  await page.locator('input[type=file]').evaluate((input: HTMLInputElement) => {
    const chosen = new DataTransfer();
    chosen.items.add(new File([new Uint8Array(51 * 2 ** 20)], 'huge.csv'));
    input.files = chosen.files;
    input.dispatchEvent(new Event('change'));
  });
  await expect(page.getByRole('alert')).toContainText('the limit is 50 MB');
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(undo(page)).toBeDisabled();
});

test('exported tables, edited in between, replace their namesakes in one step', async ({ page, site }) => {
  await sample(page, site.url);
  await screen(page, 'settings/encounter-tables');
  const before = String(await saved(page, 'Export all'));
  const edited = before.replace('A giant,', 'An ettin,');
  await page.getByRole('link', { name: 'Import' }).click();
  await choose(page, 'tables.csv', edited);
  await expect(page.getByRole('switch', { name: /^Replace/ })).toBeChecked();
  await press(page);
  expect(String(await saved(page, 'Export all'))).toBe(edited);
  await undo(page).click();
  await expect(undo(page)).toBeDisabled();
  expect(String(await saved(page, 'Export all'))).toBe(before);
});

test('a table code and a sheet code are taken as pasted text and as a file', async ({ page, site, browser, watch }) => {
  await sample(page, site.url);
  await screen(page, 'table');
  await tap(page, 'Show the table code');
  const tableCode = await saved(page, 'Save file');

  const phone = await browser.newContext();
  watch(phone);
  const player = await phone.newPage();
  await player.goto(`${site.url}#/import`);
  await paste(player, `Here you go:\n${tableCode}`);
  await expect(main(player)).toContainText('A table code from The Long Road');
  await tap(player, 'Join as a player', /^Ada/, 'Strain 2');
  await screen(player, 'table');
  await tap(player, /^Show my sheet code/);
  const sheetCode = await saved(player, 'Save file');
  await phone.close();

  await tap(page, 'Close');
  await openImport(page);
  await choose(page, 'sheet.txt', sheetCode);
  await tap(page, 'Review the changes');
  await expect(sheet(page)).toContainText('Strain');
  await press(page);
  await expect(page.getByTestId('code')).toBeVisible();
  await tap(page, 'Close');
  await page.getByRole('link', { name: /^Ada/ }).click();
  await expect(button(page, 'Strain 2')).toHaveAttribute('aria-pressed', 'true');
});

test('an import that cannot be saved says so, and keeps its preview', async ({ page, site }) => {
  await sample(page, site.url);
  await openImport(page);
  await paste(page, '1-3 Elk\n4-6 Boar');
  await expect(rows(page)).toHaveCount(2);
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await press(page);
  await expect(page.getByRole('status').filter({ hasText: 'Not saved' })).toBeVisible();
  await expect(rows(page)).toHaveCount(2);
  await page.reload();
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(undo(page)).toBeDisabled();
});

test('two tables of one name that are chosen together both stay', async ({ page, site }) => {
  const vault = (name: string, met: string) => {
    const fen = strToU8(`| d2 | Encounter |\n|-|-|\n| 1 | Frogs |\n| 2 | ${met} |`);
    return { name, mimeType: '', buffer: Buffer.from(zipSync({ 'Fen.md': fen })) };
  };
  await page.goto(`${site.url}#/import`);
  await page.locator('input[type=file]').setInputFiles([vault('North.zip', 'Flies'), vault('South.zip', 'Eels')]);
  for (const met of ['Flies', 'Eels']) {
    await expect(rows(page)).toHaveText([/Frogs/, new RegExp(met)]);
    await press(page);
  }
  await expect(page).toHaveURL(/settings/);
  await screen(page, 'settings/encounter-tables');
  await expect(main(page).getByRole('link', { name: /^Fen/ })).toHaveCount(2);
});

test('a vault and a table are one Undo, and a corrected vault shows what differs', async ({ page, site }) => {
  const file = (name: string, content: string | Uint8Array) => ({ name, mimeType: '', buffer: Buffer.from(content) });
  const notes = [file('0101 Owlden.md', 'Shy flok.'), file('0102 Mill.md', 'Flour.'), file('0201 Lair.md', 'Bones.')];
  const zip = zipSync({
    'Vale/0101 Owlden.md': strToU8('Shy folk.'),
    'Vale/0102 Mill.md': strToU8('Flour.'),
    'Vale/0303 Eelwick.md': strToU8('---\nterrain: swamp\ntags: [wet]\n---\n**Eels**.'),
    'Vale/map.png': strToU8('x'),
    'Vale/Fen.md': strToU8('| d2 | Encounter |\n|-|-|\n| 1 | Frogs |\n| 2 | Flies |'),
  });
  await page.goto(`${site.url}#/import`);
  await page.locator('input[type=file]').setInputFiles([...notes, file('Moor.csv', 'd2,Encounter\n1,Eels\n2,Rats')]);
  await expect(main(page)).toContainText('A key to 3 hexes');
  await press(page);
  await expect(rows(page)).toHaveCount(2);
  await press(page);
  await expect(page.getByText('Imported into New campaign.')).toBeVisible();
  await openImport(page);
  const bar = page.evaluate(
    () =>
      new Promise((seen) =>
        new MutationObserver(() => document.querySelector('progress') && seen(true)).observe(document.body, {
          childList: true,
          subtree: true,
        }),
      ),
  );
  await choose(page, 'Vale.zip', Buffer.from(zip));
  await bar;
  await expect(main(page)).toContainText(/1 new0303 +Eelwick.*1 changed0101 Shy flok\. Shy folk\.1 gone0201 Lair/);
  await expect(main(page)).toContainText(/Tags: wet.*Eels\./);
  await expect(main(page)).toContainText('1 attachment (map.png)');
  await inspect(page, 'import vault');
  await press(page);
  await expect(rows(page)).toHaveText([/Frogs/, /Flies/]);
  await press(page);
  await expect(page).toHaveURL(/map$/);
  await screen(page, 'settings/encounter-tables');
  await undo(page).click();
  await expect(main(page)).toContainText('Moor');
  await undo(page).click();
  await expect(undo(page)).toBeDisabled();
  await expect(main(page)).not.toContainText('Moor');
});

test('a Tiled map, a key with a table and a Foundry pack change nothing the second time', async ({ page, site }) => {
  const notes = '## 0101 Owlden\nShy folk.\n\n## Moor\n| d2 | Encounter |\n|-|-|\n| 1 | Elk |\n| 2 | Owl |';
  const files = [
    ...['l-tiled.tmx', 'i-foundry-pack.db'].map((name) => ({
      name,
      buffer: readFileSync(new URL(`../cases/imports/${name}`, import.meta.url)),
    })),
    { name: 'vale.md', buffer: Buffer.from(notes) },
  ].map((file) => ({ ...file, mimeType: '' }));
  const importAll = async (...previews: string[]) => {
    await page.locator('input[type=file]').setInputFiles(files);
    for (const preview of previews) {
      await expect(main(page)).toContainText(preview);
      await press(page);
    }
  };
  await page.goto(`${site.url}#/import`);
  await importAll('6 hexes from Tiled', 'A key to 1 hex', 'Hedge finds', 'Elk');
  await expect(page).toHaveURL(/map$/);
  await openImport(page);
  await importAll('already here', 'A key to 1 hex', 'Hedge finds', 'Elk');
  await expect(page.getByText('Nothing has changed.')).toBeVisible();
  await openImport(page);
  await choose(page, 'copy.tmx', files[0].buffer);
  await page.getByRole('switch', { name: 'Import it as a second map' }).click();
  await press(page);
  await expect(page.getByText('Imported into New campaign.')).toBeVisible();
});

test('a calendar comes in with what it leaves out, and a month of it is given a leap day', async ({ page, site }) => {
  await sample(page, site.url);
  await openImport(page);
  const json = JSON.parse(readFileSync(new URL('../cases/imports/k-fantasy-calendar.json', import.meta.url), 'utf8'));
  await choose(page, 'orchard.json', JSON.stringify({ ...json, events: [{}] }));
  await expect(main(page)).toContainText(/61 days.*Today is Hoe, 5 Blossom, year 12.*Left out1 event/);
  await inspect(page, 'import calendar');
  await press(page);
  await tap(page, /^Windfall/, /^More: More days/);
  await tap(page, 'Save');
  await expect(main(page)).toContainText('30 days, and 1 more every 4 years');
});
