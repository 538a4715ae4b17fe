import './phone';
import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { makeBackup, restoreBackup } from '../../src/app/keeping/backups';
import { groupInView, sceneInView } from '../../src/model/campaign';
import { isChange } from '../../src/model/log/facts';
import { ONE } from '../../src/model/values';
import { putThread } from '../../src/rules/day/countdowns';
import { payReward, payWages } from '../../src/rules/day/reward';
import { isUnderWay } from '../../src/rules/engine/phases';
import { loadedRuleset } from '../../src/rules/engine/ruleset';
import { pay } from '../../src/rules/play/buying';
import type { Rule } from '../../src/rules/play/decide';
import { sell, shareOut, takeLoot } from '../../src/rules/play/loot';
import { changeTimer, enterSite, planHere, startTimer } from '../../src/rules/play/siteEdits';
import { foundingFacts } from '../../src/rules/setup/start';
import { listCampaigns } from '../../src/storage/campaigns';
import { db } from '../../src/storage/database';
import { append, found, open, redo, undo } from '../../src/storage/log';
import { layDown } from '../fixtures/frozen';
import { playOut, randomPlay } from '../properties/randomPlay';
import { campaignOf, RULESET_IDS } from '../support/table';
import { byRule, drawMap, played, press, stored, wipe } from './phone';

beforeEach(() => db.delete({ disableAutoOpen: false }));

async function expectUndoable(key, before, step) {
  const journal = (await stored(key)).journal;
  const after = { state: (await step(await open(key))).campaign, journal: (await stored(key)).journal };
  await undo(await open(key));
  deepStrictEqual(await stored(key), { state: before, journal });
  await redo(await open(key));
  deepStrictEqual(await stored(key), after);
  expect((await open(key)).damage).toBeUndefined();
}

/** The fields that a change brings into being or takes away, which is where an inverse can go wrong. */
function fieldsComingOrGoing({ in: part, before, after }) {
  if (!before || !after) return [];
  const fields = Object.keys({ ...before, ...after }).filter((field) => field in before !== field in after);
  return fields.map((field) => `${part}.${field}`);
}

test.each(RULESET_IDS)(
  'every %s command is undone and redone exactly, through storage and a reopening',
  async (ruleset) => {
    const turns = fc.sample(randomPlay(ruleset), { seed: 1, numRuns: 80 }).flatMap((play) => playOut(play).turns);
    const tried = new Map();
    for (const turn of turns.filter(({ facts }) => facts.length > 0)) {
      const { type } = turn.command;
      const kinds = [type, ...turn.facts.filter(isChange).flatMap(fieldsComingOrGoing)];
      if (!kinds.some((kind) => (tried.get(kind) ?? 0) < 3)) continue;
      for (const kind of kinds) tried.set(kind, (tried.get(kind) ?? 0) + 1);
      await wipe();
      await found('a', foundingFacts(turn.before));
      await expectUndoable('a', campaignOf(turn.before), (opened) => append(opened, turn.label, turn.facts));
    }
    const untried = Object.keys(loadedRuleset(ruleset).handlers).filter((type) => !tried.has(type));
    // Nobody dies under the Strain rules.
    expect(untried).toEqual(ruleset === 'strain' ? ['takeOut'] : []);
    expect(tried.has('terrains.offers')).toBe(true);
  },
  300_000,
);

test.each(RULESET_IDS)('so is a %s rule that is no command, and a backup keeps its Undo', async (ruleset) => {
  const job = { id: 'job', order: 0, name: 'Salt', day: null, every: null, creature: null };
  const among = ['ada', 'bram'];
  const rules: Rule[] = [
    (draft) => pay(draft, { owner: 'stores', amount: 60 * ONE, reason: 'an advance' }),
    (draft) => pay(draft, { owner: 'ada', amount: -4 * ONE, reason: '5 torches', buys: 'new' }),
    (draft) => takeLoot(draft, { id: 'gems', owner: 'stores', what: '2 opals', value: 25 * ONE }),
    (draft) => sell(draft, { id: 'gems', many: 2 * ONE, price: 51 * ONE, among }),
    (draft) => shareOut(draft, 5 * ONE, among),
    (draft) => {
      putThread(draft, { ...job, kind: 'job', ended: 'done', reward: ONE, wage: ONE, owed: 3 * ONE });
      return 'the job';
    },
    (draft) => payWages(draft, 'job'),
    (draft) => payReward(draft, 'job'),
    (draft) => enterSite(draft, planHere(draft.scene, 'Barrow')),
    (draft) => startTimer(draft, { id: 'ward', name: 'Ward', left: 30 }),
    (draft) => startTimer(draft, { id: 'torch', name: 'Torch', left: 60, light: { burns: 60, item: 'new.0' } }),
    (draft) => changeTimer(draft, 'torch', 'out'),
    (draft) => changeTimer(draft, 'ward', 'gone'),
    drawMap,
  ];
  let opened = await played('a', 0, ruleset);
  while (!isUnderWay(sceneInView(opened.campaign))) opened = await press(opened);
  const first = await stored('a');
  for (const rule of rules) await expectUndoable('a', (await open('a')).campaign, (now) => byRule(now, rule));

  const last = await stored('a');
  const { file } = await makeBackup(null);
  await wipe();
  await restoreBackup(file);
  const [{ key }] = await listCampaigns();
  deepStrictEqual(await stored(key), last);
  for (const _ of rules) await undo(await open(key));
  deepStrictEqual(await stored(key), first);
});

describe('steps whose undo format 2 wrote wrongly', () => {
  async function expectWholeUndo(key) {
    let opened = await open(key);
    const latest = await stored(key);
    expect(opened.damage).toBeUndefined();
    while (opened.undo) opened = await undo(opened);
    expect([opened.head, groupInView(opened.campaign).day]).toEqual([1, 1]);
    expect(opened.campaign.terrains.forest).not.toHaveProperty('offers');
    for (opened = await open(key); opened.redo; ) opened = await redo(opened);
    expect(await stored(key)).toEqual(latest);
    expect((await press(opened, 5)).damage).toBeUndefined();
  }

  beforeEach(() => layDown(2, 'undo-fault-database.json.gz'));

  test.each(['offers', 'copied', 'phone', 'fenced'])('undo to the first day and play on: %s', expectWholeUndo);

  test('keep their Undo in a backup', async () => {
    const { file, gaps } = await makeBackup(null);
    expect(gaps).toEqual([]);
    await wipe();
    await restoreBackup(file);
    const restored = await listCampaigns();
    expect(restored).toHaveLength(4);
    for (const { key } of restored) await expectWholeUndo(key);
  });
});
