import type { Locator } from '@playwright/test';
import { countDrawings, drawn, playedInTaps, tally } from './support/drawings';
import { expect, test } from './support/fixtures';
import { quietSample } from './support/keeping';
import { button, offTheMap, primary, settled, withoutEncounters } from './support/play';

test.use({ serviceWorkers: 'block' });

/** All that a move may draw again. Anything else is following more of the campaign than it shows. */
const MOVED = Object.values({
  clock: 'Clock DayBar Sun UndoAndRedo',
  place: 'Heading Place KeyText Prose Then',
  choices: 'TravelStep Step TravelNotices MoveTiles Choice Face Glyph MainButton Primary',
  feed: 'Feed Lines Item Fold ChevronDown Icon Announcer',
}).flatMap((names) => names.split(' '));

test('each tap of a quiet day draws only what it changed, and was worked out beforehand', async ({
  page,
  site,
}, info) => {
  const within = async (budget: number, what: string, control: Locator) => {
    await control.waitFor();
    await playedInTaps(page);
    await drawn(page);
    await control.click();
    await settled(page);
    const names = await drawn(page);
    expect(names, what).toContain('Clock');
    expect.soft(names.length, `${what} drew ${tally(names)}`).toBeLessThanOrEqual(budget);
    const played = tally(await playedInTaps(page));
    expect.soft(played, `the commands that ${what} played while the GM waited`).toBe('');
    return names;
  };
  const move = async (budget: number, what: string, control: Locator) => {
    const others = (await within(budget, what, control)).filter((name) => !MOVED.includes(name));
    expect.soft(tally(others), `what else ${what} drew`).toBe('');
  };
  const road = page.locator('.tile.move').filter({ hasText: 'Road' }).first();

  await countDrawings(page, site.url, info.outputPath('build'));
  await quietSample(page, site.url);
  await withoutEncounters(page);
  await within(56, 'setting out', button(page, /^Mild and fair/));
  await move(46, 'a first move on the map', road);
  await move(38, 'a second move on the map', road);
  await offTheMap(page);
  await within(41, 'a move out of the dawn', road);
  await move(35, 'a move without a map', road);
  await within(42, 'making camp', button(page, /^Make camp/));
  await within(31, 'sleeping', primary(page));
  await within(52, 'beginning the next day', primary(page));
  await within(46, 'a day of marching', primary(page));
});
