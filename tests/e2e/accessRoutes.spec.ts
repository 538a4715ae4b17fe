import { readFileSync } from 'node:fs';
import { inspect, visit } from './support/access';
import { expect, test } from './support/fixtures';
import { main, sample } from './support/play';

test.use({ reducedMotion: 'reduce' });
test.slow();

const OF_A_CAMPAIGN = [
  ...['party', 'sheet/ada', 'map', 'journey', 'journal', 'recap', 'threads', 'table', 'rules', 'keeping', 'guide/gm'],
  'settings',
  ...['dice', 'travel', 'rest', 'activities', 'encounter-rolls', 'terrains'].map((page) => `settings/${page}`),
  ...['calendar', 'numbers', 'load', 'weather', 'encounter-tables', 'preparations'].map((page) => `settings/${page}`),
  'day',
];
const OF_NO_CAMPAIGN = ['import', 'check', 'guide/player', 'code/damaged'];

/** The words that a file's table of screens answers to. */
function routesIn(file: string) {
  const source = readFileSync(new URL(`../../src/ui/${file}`, import.meta.url), 'utf8');
  const [table] = source.match(/= new Map<[^;]*?>\(\[\n[\s\S]*?\n\]\);/);
  return [...table.matchAll(/^ {2}\[\s*'([\w-]+)',/gm)].map(([, word]) => word);
}

test('the tour has every route, and no other', () => {
  const toured = [...OF_A_CAMPAIGN, ...OF_NO_CAMPAIGN].map((path) => path.replace(/(?<!^settings)\/.*/, ''));
  expect(new Set(toured)).toEqual(
    new Set([
      ...routesIn('shell/screens.ts'),
      ...routesIn('shell/pages.ts'),
      ...routesIn('settings/SettingsScreen.tsx').map((page) => `settings/${page}`),
    ]),
  );
});

test('every route', async ({ page, site }) => {
  await sample(page, site.url);
  for (const path of OF_A_CAMPAIGN) await visit(page, path);
  for (const path of OF_NO_CAMPAIGN) {
    const left = await main(page).elementHandle();
    await page.goto(`${site.url}#/${path}`);
    await left.waitForElementState('hidden');
    await inspect(page, path.replace('/', ' '));
  }
});
