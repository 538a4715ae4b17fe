import { expect, test } from 'vitest';
import { JOBS } from '../../src/app/keeping/backupJobs';
import { writeBackup } from '../../src/formats/backup/write';
import { FORMAT } from '../../src/model/log/facts';
import { isSound } from '../../src/model/log/soundness';
import { seededDice } from '../../src/rules/engine/dice';
import { carryOut } from '../../src/rules/play/decide';
import { EVERY_DUE_KIND, onTheRoad } from '../support/table';

const { campaign } = onTheRoad();
const save = { id: '1/march/ada/9', order: 1, at: 481, kind: 'march', creature: 'ada', hour: 9 };
const holding = (due) => ({ ...campaign, dues: { [due.id]: due } });

const saving = (due) =>
  carryOut(campaign, seededDice('seed'), (draft) => {
    draft.change({ type: 'put', in: 'dues', id: due.id, value: due });
    return 'the save';
  });

async function backupOf(state, entries = []) {
  const head = 1 + entries.length;
  return writeBackup([{ name: 'Test', day: 1, campaign: state, head, playedAt: 5, days: [], entries }], 7);
}

const clearing = (due) => ({
  n: 2,
  parent: 1,
  format: FORMAT,
  label: 'the roll',
  facts: [{ type: 'change', in: 'dues', id: due.id, before: due, after: null }],
});

test('no two kinds of due share a name', () => {
  expect(new Set(EVERY_DUE_KIND.map(({ name }) => name)).size).toBe(EVERY_DUE_KIND.length);
});

test('every kind of due can be settled: by a roll, by itself or by its step', () => {
  expect(EVERY_DUE_KIND.filter(({ ask, automatic, step }) => !(ask || automatic || step))).toEqual([]);
});

test('a sound due is saved, and comes back from a backup', async () => {
  expect([saving(save).ok, isSound(holding(save))]).toEqual([true, true]);
  const { campaigns } = await JOBS.inspect(await backupOf(holding(save)));
  expect(campaigns[0].campaign.dues).toEqual({ [save.id]: save });
  await expect(JOBS.inspect(await backupOf(campaign, [clearing(save)]))).resolves.toMatchObject({ ruined: [] });
});

test.each([
  ["a bad field of its kind's", { ...save, hour: 'late' }],
  ['no creature, where its kind needs one', { ...save, creature: undefined }],
  ['a bad common field', { ...save, at: -1 }],
  ['an unknown kind', { ...save, kind: 'dance' }],
])('a due with %s is not saved, trusted or restored', async (_, due) => {
  expect([saving(due).ok, isSound(holding(due))]).toEqual([false, false]);
  await expect(JOBS.inspect(await backupOf(holding(due)))).rejects.toThrow(/damaged/);
  await expect(JOBS.inspect(await backupOf(campaign, [clearing(due)]))).rejects.toThrow(/damaged/);
});
