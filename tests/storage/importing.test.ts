import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { sceneInView } from '../../src/model/campaign';
import { carryOut } from '../../src/rules/play/decide';
import { importTables } from '../../src/rules/setup/importTables';
import { StaleError } from '../../src/storage/failures';
import { extend, keepCheckpoint, open, redo, undo } from '../../src/storage/log';
import { byRule, drawMap, played, replayed, stored } from './phone';

vi.mock('../../src/storage/checkpoint', async (original) => ({ ...(await original()), CHECKPOINT_EVERY: 1 }));

test('three files are one Undo, which outlasts a reload and a repair', async () => {
  const start = await played('a', 2);
  const before = await stored('a');
  const map = await byRule(start, drawMap);
  let opened = map;
  for (const name of ['Fog', 'Rain']) {
    await keepCheckpoint(opened);
    const rows = [{ name, weight: 1, extreme: false, modifier: 0, edge: 'none' as const }];
    const rule = importTables([{ kind: 'weather', id: name, name, rows }]);
    opened = await extend(opened, 'importing the files', carryOut(sceneInView(opened.campaign), null, rule).facts);
  }
  const after = await stored('a');
  expect(after).toEqual(await replayed('a'));
  expect(Object.keys(after.state.weatherTables)).toEqual(expect.arrayContaining(['Fog', 'Rain']));
  await expect(undo(map)).rejects.toThrow(StaleError);
  const undone = await undo(await open('a'));
  expect(await stored('a')).toEqual(before);
  await redo(undone);
  expect(await stored('a')).toEqual(after);
  expect((await open('a', true)).campaign).toEqual(after.state);
});
