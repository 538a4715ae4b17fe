import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { imageDimensionsFromData } from 'image-dimensions';
import { DIST } from '../../bin/site.js';
import { cached } from './support/bytes';
import { expect, test } from './support/fixtures';
import { button, field, main, offline, sample, screen, tap, type } from './support/play';

const manifest = () => JSON.parse(readFileSync(`${DIST}/manifest.webmanifest`, 'utf8'));

/** Posts the form that the manifest describes, as a phone's share sheet does. A file is its name and its text or size. */
async function share(page: Page, words: Record<string, string>, files: [string, string | number][] = []) {
  const post = ([{ action, method, enctype, params }, words, files]) => {
    const form = Object.assign(document.createElement('form'), { action, method, enctype });
    const add = (input) => form.append(Object.assign(document.createElement('input'), input));
    for (const [name, value] of Object.entries(words)) add({ type: 'hidden', name: params[name], value });
    const chosen = new DataTransfer();
    for (const [name, body] of files) chosen.items.add(new File([body.length ? body : new Uint8Array(body)], name));
    add({ type: 'file', name: params.files[0].name, files: chosen.files });
    document.body.appendChild(form).submit();
  };
  await Promise.all([page.waitForEvent('load'), page.evaluate(post, [manifest().share_target, words, files])]);
}

test('what another app shares lands in Import, offline, and only once', async ({ page, site }) => {
  await sample(page, site.url);
  await screen(page, 'table');
  await tap(page, 'Show the table code');
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, 'Save file')]);
  const code = readFileSync(await download.path(), 'utf8');
  await offline(page, site);

  await share(page, { title: 'From the GM', text: code });
  await expect(button(page, 'Join as a player')).toBeVisible();
  await share(page, { text: 'For tonight' }, [['Fen encounters.txt', '1-3 2d4 wolves\n4-6 A lost pilgrim']]);
  await expect(main(page)).toContainText(/Fen encounters\.txt.*A lost pilgrim/);
  await page.reload();
  await expect(main(page)).toContainText('Choose a map, its key and your tables');
  await share(page, { url: 'https://example.com/fen' });
  await expect(field(page, 'Paste here')).toHaveValue('https://example.com/fen');
  await share(page, {}, [['atlas.png', 100 * 1024 * 1024 + 1]]);
  await expect(page.locator('.toast')).toContainText('the limit is 100 MB');
});

test("the manifest's shortcuts open their screens, and its screenshots are as it says", async ({ page, site }) => {
  const { shortcuts, screenshots } = manifest();
  for (const { src, sizes } of screenshots) {
    const { width, height } = imageDimensionsFromData(new Uint8Array(readFileSync(`${DIST}/${src}`)));
    expect(`${width}x${height}`).toBe(sizes);
    expect(cached(DIST).files).not.toContain(src);
  }
  await sample(page, site.url);
  await offline(page, site);
  for (const { name, url } of shortcuts) {
    await page.goto(new URL(url, site.url).href);
    await expect(main(page).getByRole('heading', { name, exact: true })).toBeAttached();
  }
});

test('a download is a backup only once the GM says that it arrived', async ({ page, site }) => {
  await sample(page, site.url);
  await screen(page, 'keeping');
  await tap(page, /^Back up/, 'Save the file', 'No, try again', 'Save the file', 'Close');
  await page.reload();
  await expect(main(page)).toContainText('never backed up');
  await tap(page, /^Back up/, 'Save the file', 'Yes, it is saved');
  await expect(main(page)).toContainText('backed up today');
});

test('a name in Hebrew or Arabic leaves our line running left to right', async ({ page, site }) => {
  await sample(page, site.url);
  for (const [old, name] of [
    ['Anvil', 'عمر'],
    ['Bram', 'נועה'],
  ]) {
    await screen(page, 'party');
    await main(page).getByText(old, { exact: true }).first().click();
    await main(page).getByText('Name, needs and more').click();
    await type(page, 'Name', name);
  }
  const seat = main(page).getByRole('combobox').filter({ hasText: 'عمر' }).first();
  const mount = await seat.inputValue();
  await seat.selectOption({ index: 0 });
  await seat.selectOption(mount);
  await screen(page, 'day');
  const line = page.locator('.line', { hasText: /נועה.*عمر/ }).first();
  const lefts = await line.evaluate((element) => {
    const [walker, all] = [document.createTreeWalker(element, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode())
      for (const { 0: word, index } of walker.currentNode.data.matchAll(/[\p{L}\d]+/gu)) {
        const range = new Range();
        range.setStart(walker.currentNode, index);
        range.setEnd(walker.currentNode, index + word.length);
        const { left, bottom } = range.getBoundingClientRect();
        all.push([left, bottom]);
      }
    return all;
  });
  const backwards = lefts.filter(
    ([left, bottom], at) => at > 0 && left < lefts[at - 1][0] && bottom < lefts[at - 1][1] + 10,
  );
  expect(lefts.length).toBeGreaterThan(3);
  expect(backwards).toEqual([]);
});

test('a button looks pressed while it is held, and not once it is let go', async ({ page, site }) => {
  await page.goto(site.url);
  const control = button(page, 'Try a sample party');
  await control.hover();
  await page.mouse.down();
  await expect(control).toHaveCSS('background-image', /gradient/);
  await page.mouse.move(0, 0);
  await page.mouse.up();
  await expect(control).toHaveCSS('background-image', 'none');
});
