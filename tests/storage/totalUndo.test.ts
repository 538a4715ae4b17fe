import './phone';
import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { makeBackup, restoreBackup } from '../../src/app/keeping/backups';
import { groupInView } from '../../src/model/campaign';
import { isChange } from '../../src/model/log/facts';
import { loadedRuleset } from '../../src/rules/engine/ruleset';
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

test('so is a rule that is no command', async () => {
  const { campaign } = await played('a', 3);
  await expectUndoable('a', campaign, (opened) => byRule(opened, drawMap));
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
