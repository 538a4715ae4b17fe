import 'fake-indexeddb/auto';
import { afterEach, expect, test, vi } from 'vitest';
import { correctLine } from '../../src/app/corrections';
import { joinTable, scanTable, showTable } from '../../src/app/exchange';
import { searchJournal } from '../../src/app/journal';
import { JOBS } from '../../src/app/keeping/backupJobs';
import { openCampaign } from '../../src/app/session';
import { readCode } from '../../src/formats/codes';
import { unpackCode } from '../../src/formats/envelope';
import { journalMarkdown } from '../../src/formats/journalMarkdown';
import { groupInView, sceneInView } from '../../src/model/campaign';
import { paragraphs } from '../../src/model/journal/paragraphs';
import { currentLines, daySummary } from '../../src/model/journal/reading';
import { allHexes } from '../../src/model/map/hex';
import { LIMITS } from '../../src/model/values';
import { journalFor } from '../../src/rules/exchange/journalFor';
import { playersView, publicLines } from '../../src/rules/exchange/playersView';
import { recap, recapText } from '../../src/rules/exchange/recap';
import { pay } from '../../src/rules/play/buying';
import { perform } from '../../src/rules/rolls/perform';
import { sampleCampaign } from '../../src/rules/setup/sample';
import { oweScouting, uncover } from '../../src/rules/travel/map/finds';
import { tellOfPlace } from '../../src/rules/world/fog';
import { correctedDays, writeCorrection } from '../../src/storage/corrections';
import { db } from '../../src/storage/database';
import { readDay, wholeJournal } from '../../src/storage/journal';
import { type Opened, open, redo, undo } from '../../src/storage/log';
import { BREAK_MS, lastSitting } from '../../src/storage/summary';
import { byRule, played, press, stored } from '../storage/phone';
import { onMap, patchwork } from '../support/maps';
import { founding, Table } from '../support/table';

afterEach(() => vi.restoreAllMocks());

let keys = 0;
const start = (ruleset?) => played(`record${++keys}`, 0, ruleset);
const say = (opened: Opened, ...lines) =>
  byRule(opened, (draft) => {
    for (const line of lines) draft.tell(line);
    return 'the lines';
  });
const BARROW = { topic: 'find', text: 'Found: Barrow.', place: 'Barrow', meaning: { kind: 'found', what: 'Barrow' } };
const lineOf = async ({ key }: Opened, words: string) =>
  currentLines(await readDay(key, 1)).find(({ text }) => text.includes(words));
const correct = async (opened: Opened, words: string, change) =>
  (await writeCorrection(opened, await lineOf(opened, words), change)) as Opened;

async function waysOut({ key, campaign }: Opened): Promise<string> {
  const [scene, days] = [sceneInView(campaign), await wholeJournal(key)];
  return [
    JSON.stringify(playersView(scene, days)),
    recapText('Test', recap(scene, 1, 9, days, days)),
    journalMarkdown({ title: 'Test', days: journalFor(days, 'players', true) }),
  ].join('\n');
}

async function rowsOf({ key, campaign }: Opened) {
  const { day, after } = lastSitting(await db.campaigns.get(key));
  return recap(sceneInView(campaign), day, groupInView(campaign).day, await wholeJournal(key), [], after).rows;
}

test('a reworded line keeps its first wording for the GM alone, and changes no record', async () => {
  const before = await say(await start(), BARROW);
  const { state } = await stored(before.key);
  const opened = await correct(before, 'Barrow', { words: 'Found: a mound.' });
  expect(await lineOf(opened, 'mound')).toMatchObject({ first: 'Found: Barrow.' });
  expect(await waysOut(opened)).toContain('a mound');
  expect(await waysOut(opened)).not.toContain('Barrow');
  expect([(await stored(opened.key)).state, opened.head]).toEqual([state, before.head]);
  await openCampaign(opened.key);
  expect(await searchJournal('mound', new AbortController().signal)).toEqual([1]);
  expect(await waysOut(await correct(opened, 'mound', { words: null }))).toContain('Found: Barrow.');
});

test('a hidden line takes no way out, and a told one gives only its words', async () => {
  const secret = { topic: 'roll', text: 'A howl.', why: 'Wargs', knownTo: 'gm' };
  let opened = await say(await start(), BARROW, { ...secret, meaning: { kind: 'tableRoll', table: 'Wargs' } });
  opened = await correct(await correct(opened, 'Barrow', { secret: true }), 'howl', { secret: false });
  expect(await waysOut(opened)).toContain('A howl.');
  expect(await waysOut(opened)).not.toMatch(/Barrow|Wargs/);
});

test('reworded weather no longer heads its day', async () => {
  const rain = { topic: 'weather', text: 'Frogs.', meaning: { kind: 'weather', summary: 'Frogs' } };
  const opened = await correct(await say(await start(), rain), 'Frogs', { words: 'Odd.' });
  expect(daySummary(currentLines(opened.today))).not.toContain('Frogs');
});

test('a correction outlives Undo, Redo, playing its line again, and a backup', async () => {
  let opened = await correct(await say(await start(), BARROW), 'Barrow', { words: 'A mound.', starred: true });
  opened = await undo(opened);
  expect(await lineOf(opened, 'mound')).toBeUndefined();
  opened = await redo(opened);
  expect(await lineOf(opened, 'mound')).toMatchObject({ starred: true });
  opened = await say(await undo(opened), BARROW);
  const { file } = await JOBS.backUp([await db.campaigns.get(opened.key)]);
  const [key] = await JOBS.restore({ file });
  expect(await lineOf(await open(key), 'mound')).toMatchObject({ starred: true, first: 'Found: Barrow.' });
  expect(await correctedDays(key)).toEqual([1]);
});

test('two tabs keep each other’s corrections, and neither writes over words that it has not seen', async () => {
  const one = await say(await start(), BARROW);
  const [other, seen] = [await open(one.key), await lineOf(one, 'Barrow')];
  await writeCorrection(one, seen, { starred: true });
  await writeCorrection(one, seen, { words: 'A mound.' });
  expect(await writeCorrection(other, seen, { words: 'A hill.' })).toMatchObject({ now: { text: 'A mound.' } });
  expect(await lineOf(await press(other), 'mound')).toMatchObject({ starred: true });
});

test('words that are too long, or none, are refused', async () => {
  const opened = await say(await start(), BARROW);
  await openCampaign(opened.key);
  const reason = async (words: string) =>
    (await correctLine(await lineOf(opened, 'Barrow'), { words })).objections[0].reason;
  expect(await reason('x'.repeat(LIMITS.notes + 1))).toContain(`${LIMITS.notes} characters`);
  expect(await reason('')).toContain('needs words');
});

test('a player’s phone follows at the next scan, however old the day', async () => {
  let gm = await say(await start(), BARROW, { topic: 'encounter', text: 'Met: a lich.' });
  const show = async () => {
    await openCampaign(gm.key);
    return readCode(unpackCode((await showTable()).code), 'table');
  };
  const player = await joinTable(await show(), 'ada');
  const heard = async () => JSON.stringify(currentLines(await readDay(player, 1)));
  expect(await heard()).toMatch(/Barrow.*lich/);
  while (groupInView(gm.campaign).day < 6) gm = await press(gm);
  gm = await correct(await correct(gm, 'Barrow', { words: 'A mound.', starred: true }), 'lich', { secret: true });
  const code = await show();
  await openCampaign(player);
  expect(await scanTable(code)).toBeNull();
  expect(await heard()).toContain('A mound.');
  expect(await heard()).not.toMatch(/Barrow|lich/);
});

test('a line that a code left out does not keep a wording from before a correction', () => {
  const head = { day: 1, time: 0, topic: 'party', text: '', told: 0 } as const;
  const old = [head, { ...head, topic: 'find', text: 'Barrow' }];
  const again = { ...head, leftOut: { story: [0], routine: [] } };
  expect(currentLines([...old, again])).toHaveLength(1);
  expect(currentLines([...old, { ...again, revision: 1 }])).toEqual([]);
});

test('the recap covers this sitting, starred lines first, with its loot', async () => {
  let opened = await say(await start(), BARROW);
  const now = Date.now();
  const later = (breaks: number) => vi.spyOn(Date, 'now').mockReturnValue(now + breaks * BREAK_MS);
  later(2);
  opened = await say(opened, { topic: 'encounter', text: 'Met: wolves.' }, { topic: 'camp', text: 'Ada sings.' });
  opened = await byRule(opened, (draft) => perform(draft, { type: 'purse', owner: 'ada', amount: 5000 }));
  opened = await byRule(opened, (draft) => pay(draft, { owner: 'ada', amount: 40_000, reason: 'the hoard' }));
  // Starring a line days later starts no sitting of its own.
  later(4);
  const rows = await rowsOf(await correct(opened, 'sings', { starred: true }));
  expect(rows.slice(0, 3)).toEqual([
    { name: 'Starred', entries: ['Ada sings'] },
    { name: 'Loot', entries: [expect.stringContaining('the hoard')] },
    { name: 'Met', entries: ['Met: wolves'] },
  ]);
  expect(JSON.stringify(rows)).not.toContain('Barrow');
});

test('once a lost party is told, the recap says so, and what it found is no longer GM only', async () => {
  let opened = await byRule(await start('5e'), (draft) => {
    draft.setGroup({ astray: draft.group.here });
    tellOfPlace(draft, BARROW.text, { topic: 'find' });
    return 'straying';
  });
  await openCampaign(opened.key);
  expect((await correctLine(await lineOf(opened, 'Barrow'), { words: 'A mound.' })).objections[0].reason).toContain(
    'lost',
  );
  expect(await waysOut(opened)).not.toMatch(/Barrow|lost/);
  opened = await byRule(opened, (draft) => perform(draft, { type: 'ownUp' }));
  const isFind = ({ topic }) => topic === 'find';
  expect(currentLines(opened.today).filter(isFind)).toMatchObject([{ knownTo: 'all' }]);
  expect(publicLines(opened.today).filter(isFind)).toHaveLength(1);
  expect(await rowsOf(opened)).toContainEqual({ name: 'Lost', entries: ['The party finds that it has been lost'] });
});

test('the recap counts in the campaign’s own unit', async () => {
  const move = { topic: 'move', text: 'Forest.', meaning: { kind: 'hexEntered', through: 'Forest' } };
  const { key, campaign } = await say(await start('5e'), move, move);
  expect(recap(sceneInView(campaign), 1, 1, await wholeJournal(key), []).story).toContain('travelled 2 leagues');
});

test('an export is in the order of the clock, under the calendar’s dates', () => {
  const lines = [
    { day: 3, time: 900, topic: 'camp', text: 'Camp.' },
    { day: 3, time: 840, topic: 'roll', text: 'Ada saves.' },
  ] as const;
  const days = journalFor([{ day: 3, lines }], 'gm', false, (day) => `${day} Thaw`);
  expect(journalMarkdown({ title: 'Test', days })).toMatch(/## Day 3 · 3 Thaw\n\n.*Ada saves.\n.*Camp/);
});

test('a save that was called for an earlier hour is listed at that hour', () => {
  const lines = [
    { day: 1, time: 1020, topic: 'roll', text: 'DC 15' },
    { day: 1, time: 900, topic: 'roll', text: 'DC 11' },
  ] as const;
  expect(paragraphs(lines).map(([{ text }]) => text)).toEqual(['DC 11', 'DC 15']);
});

test('a search and a scout say what they saw, and never that nothing is there', () => {
  const mapData = patchwork(1);
  for (const hex of allHexes(mapData.grid)) mapData.keys.set(hex, { notes: 'A cult meets under the hill.' });
  const table = new Table(onMap(sampleCampaign(founding('strain')), mapData, 4, 4));
  table.rule((draft) => {
    uncover(draft, 0);
    oweScouting(draft, 0);
    return 'looking';
  });
  table.play({ type: 'report', tell: true });
  const said = table.lines.map(({ text }) => text).join(' ');
  expect(said).toMatch(/The search turns up nothing\. Scouted to the [\w-]+: [\w ]+\./);
  expect(said).not.toMatch(/of note|is hidden/);
});
