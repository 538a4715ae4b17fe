import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect } from './fixtures';
import { main, screen, sheet, tap } from './play';

interface View {
  name: string;
  width: number;
  height: number;
  text?: string;
  dark?: boolean;
  /** Axe's rules to run, if not all. */
  only?: string[];
}

/** Large text and a phone on its side show the same elements as the small phone, so only the layout can fail there. */
const OF_LAYOUT = ['scrollable-region-focusable'];

/** The upright tablet has the narrowest two columns. */
const VIEWS: View[] = [
  { name: 'tablet', width: 768, height: 1024, dark: true },
  { name: 'landscape', width: 740, height: 360, only: [] },
  { name: 'large text', width: 360, height: 740, text: '200%', only: OF_LAYOUT },
  { name: 'small', width: 320, height: 568 },
];

export const TABLETS: View[] = [
  { name: 'wide tablet', width: 1024, height: 768, dark: true },
  { name: 'upright tablet', width: 768, height: 1024 },
];

/** Runs in the page. Says what is too small, cut off or crowded out in the open sheet, or else on the screen. */
function layoutFaults() {
  const faults = new Set<string>();
  const root = document.querySelector('dialog[open]') ?? document.querySelector('#app');
  const say = (at: Element, fault: string) =>
    faults.add(`${at.localName}.${at.classList} "${(at.ariaLabel ?? at.textContent).slice(0, 24)}" ${fault}`);
  const seen = (at: Element) => at.checkVisibility() && !at.closest('.unseen, svg, option');

  for (const at of [root, ...root.querySelectorAll('*')].filter(seen)) {
    const box = at.getBoundingClientRect();
    const style = getComputedStyle(at);
    const control = at.matches('button, a[href], input, select, textarea, summary');
    if (control && Math.min(box.width, box.height) < 43.5) say(at, `is ${box.width | 0} by ${box.height | 0}`);
    // The rows of tools and of groups scroll sideways, and a name may end in an ellipsis.
    if (at.closest('.tools, .matters .groups') || style.textOverflow === 'ellipsis') continue;
    if (getComputedStyle(at.parentElement).textOverflow === 'ellipsis') continue;
    if (box.left < -1 || box.right > innerWidth + 1) say(at, 'runs off the side');
    if (!at.closest('.scroll, .sheet-body') && (box.top < -1 || box.bottom > innerHeight + 1)) say(at, 'is off screen');
    if (at.matches('input, select, textarea')) continue;
    if ((control || style.overflowX !== 'visible') && at.scrollWidth > at.clientWidth + 1) say(at, 'is too narrow');
    if ((control || style.overflowY === 'hidden') && at.scrollHeight > at.clientHeight + 2) say(at, 'is too low');
    if (at.matches('.screen > .scroll, .board > .viewport') && box.height < innerHeight / 5) say(at, 'has no room');
    if (at.matches('.board-side > .scroll') && box.height < Math.min(at.scrollHeight - 1, innerHeight / 5))
      say(at, 'has no room');
    if (control && at.closest('.board')?.contains(at.closest('.viewport'))) {
      const corners = [box.top + 8, box.bottom - 8].map((y) => document.elementFromPoint(box.right - 8, y));
      if (!corners.every((top) => at.contains(top))) say(at, 'is covered');
    }
  }

  // Text wraps anywhere rather than overflow, so a box that is too narrow shows as a short word cut in two.
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = new Range();
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (!seen(text.parentElement)) continue;
    for (const { 0: word, index } of text.textContent.matchAll(/\b\w{2,12}\b/g)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1)
        say(text.parentElement, `splits ${word}`);
    }
  }
  const step = root.querySelector('.scroll:has(> .phases) > .step');
  if (step && step.parentElement.clientHeight < innerHeight / 3) say(step, 'has no room');
  if (document.activeElement === document.body && history.length > 2) faults.add('the focus is lost');
  return [...faults];
}

/** Runs in the page, once the view is drawn. */
async function axeFaults(only?: string[]) {
  if (only?.length === 0) return [];
  const within = document.querySelector('dialog[open]') ?? document;
  const { violations } = await axe.run(within, { resultTypes: ['violations'], runOnly: only });
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`);
}

/** A stop on a tour: what is on the screen is checked in each view. `SHOTS` names a folder for pictures of them. */
export async function inspect(page: Page, stop: string, views = VIEWS) {
  await page.locator('dialog[open] .sheet-body > :visible, #app:not(:has(dialog[open])) main').first().waitFor();
  // The builder sends all of axe with every run, so it is used only to put axe in the page.
  if (!(await page.evaluate(() => 'axe' in window)))
    await new AxeBuilder({ page }).setLegacyMode().withRules(OF_LAYOUT).analyze();
  const faults: string[] = [];
  for (const { name, width, height, text = '', dark, only } of views) {
    await page.emulateMedia({ colorScheme: dark ? 'dark' : 'light', reducedMotion: 'reduce' });
    await page.setViewportSize({ width, height });
    await page.evaluate((size) => {
      document.documentElement.style.fontSize = size;
      return new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
    }, text);
    const found = [...(await page.evaluate(layoutFaults)), ...(await page.evaluate(axeFaults, only))];
    faults.push(...found.map((fault) => `${stop}, ${name}: ${fault}`));
    if (process.env.SHOTS) await page.screenshot({ path: join(process.env.SHOTS, name, `${stop}.jpg`) });
  }
  expect.soft(faults).toEqual([]);
}

/** Opens a sheet by these buttons, inspects it and closes it. */
export async function peek(page: Page, stop: string, ...names: (string | RegExp)[]) {
  await tap(page, ...names);
  await expect(sheet(page)).toBeVisible();
  await inspect(page, stop);
  await page.keyboard.press('Escape');
  await expect(sheet(page)).toBeHidden();
}

/** Inspects a screen of the open campaign. */
export async function visit(page: Page, path: string, stop = path.replaceAll('/', ' ')) {
  const left = await main(page).elementHandle();
  await screen(page, path);
  await left.waitForElementState('hidden');
  await inspect(page, stop);
}

export async function step(page: Page, title: string, stop = title) {
  await expect(page.locator('.step h2')).toContainText(title);
  await inspect(page, stop);
}
