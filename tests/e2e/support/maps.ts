import type { Page } from '@playwright/test';
import { expect } from './fixtures';
import { main, press, tap } from './play';
import { fromMiddle, touch } from './touch';

/** Text Mapper text for a square of one terrain, nine hexes a side. */
export function square(terrain: string, ...more: string[]) {
  const two = (n: number) => String(n).padStart(2, '0');
  return [
    ...Array.from({ length: 81 }, (_, n) => `${two(1 + Math.floor(n / 9))}${two(1 + (n % 9))} ${terrain}`),
    ...more,
  ].join('\n');
}

export async function offer(page: Page, name: string, content: string | Buffer) {
  await page.evaluate(() => {
    location.hash = '#/import';
  });
  await page.locator('input[type=file]').setInputFiles({ name, mimeType: '', buffer: Buffer.from(content) });
}

/** Imports a map of nine by nine into the open campaign, and puts the party in its middle, 0505. */
export async function startOn(page: Page, text: string) {
  await offer(page, 'woods.txt', text);
  await expect(main(page)).toContainText('81 hexes');
  await press(page);
  await expect(main(page)).toContainText('The party is not on this map');
  const [x, y] = (await fromMiddle(page))(0, 0);
  await touch(page, [[x, y - 8]]);
  await expect(main(page)).toContainText('0505');
  await tap(page, 'Put the party here');
  await expect(main(page)).toContainText('The party is now on');
}
