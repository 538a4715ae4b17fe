import './phone';
import { expect, test } from 'vitest';
import { sceneInView } from '../../src/model/campaign';
import { currentLines, daySummary, isStory } from '../../src/model/journal/reading';
import { count } from '../../src/model/words';
import { recap, recapText } from '../../src/rules/exchange/recap';
import { listCampaigns } from '../../src/storage/campaigns';
import { db } from '../../src/storage/database';
import { wholeJournal } from '../../src/storage/journal';
import { open } from '../../src/storage/log';
import { layDown } from '../fixtures/frozen';

/** A campaign's recap, less the rows that do not come from the journal, and each day as the Journal tab heads it. */
async function asRead(key: string): Promise<string[]> {
  const [{ campaign }, days] = [await open(key), await wholeJournal(key)];
  const told = recap(sceneInView(campaign), 1, Math.max(1, ...days.map(({ day }) => day)), days, days);
  const rows = told.rows.filter(({ name }) => ['Found', 'Met', 'Noted', 'Open'].includes(name));
  const headings = days.map(({ day, lines }) => {
    const shown = currentLines(lines);
    return `Day ${day}, ${shown.length} lines, ${shown.filter(isStory).length} unfolded: ${daySummary(shown)}`.trim();
  });
  // The recap then counted every ruleset's steps as hexes.
  const story = told.story.replace(/(\d+) leagues?/, (_, steps) => count(Number(steps), 'hex', 'hexes'));
  return [recapText(campaign.about.name, { ...told, story, rows }), ...headings, ''];
}

// The expected files hold what was shown while the program still read the lines' words. Never regenerate them.
test.each([1, 2])('the recaps and day summaries of format %i read as they did', async (format) => {
  await db.delete({ disableAutoOpen: false });
  await layDown(format, 'full-database.json.gz');
  const read = [];
  for (const key of (await listCampaigns()).map(({ key }) => key).sort()) read.push(...(await asRead(key)));
  await expect(read.join('\n')).toMatchFileSnapshot(`../fixtures/journal-of-format-${format}.txt`);
});
