import { expect, test } from 'vitest';
import { readTables } from '../../src/formats/tables/read';
import type { Campaign } from '../../src/model/campaign';
import { apply } from '../../src/model/log/apply';
import type { EncounterTable } from '../../src/model/world/tables';
import { carryOut } from '../../src/rules/play/decide';
import { importTables, keptHeading, landed, namesake } from '../../src/rules/setup/importTables';
import { newCampaign } from '../../src/rules/setup/start';
import { founding } from '../support/table';

const OLD = 'd6,Encounter\n1-2,Wolfs\n3,A pedlar\n4,Crows\n5,A bear\n6,A ghost';
const NEW = 'd6,Encounter\n1-2,Wolves\n3,A pedlar\n4,Crows\n5-6,A bear';

function again(campaign: Campaign, text: string, name = 'Moor') {
  const file = { ...readTables(text).tables[0], name, terrain: null };
  const twin = namesake(campaign, file, new Set());
  const old = twin?.isEarlier ? twin.table : undefined;
  const table = {
    ...file,
    ...(old && keptHeading(old, file)),
    file,
    id: old?.id ?? name,
    keeping: Boolean(old?.imported),
  };
  const { facts } = carryOut(campaign, null, importTables([table]));
  const after = apply(campaign, facts);
  const shown = landed(campaign, [table], table).differences;
  return {
    after,
    facts,
    shown: shown.map(({ kind, title, removed, added }) => `${kind} ${title}: ${removed} > ${added}`),
  };
}

const first = again(newCampaign(founding()), OLD).after;
const moor = first.encounterTables.Moor;
const withMoor = (set: Partial<EncounterTable>): Campaign => ({
  ...first,
  encounterTables: { ...first.encounterTables, Moor: { ...moor, ...set } },
});
const rows = ({ encounterTables }: Campaign) => encounterTables.Moor.rows.map(({ range, text }) => `${range} ${text}`);

test('a corrected table shows what is new, changed and gone, and a second time changes nothing', () => {
  const { after, shown } = again(first, NEW, 'Moor (2)');
  expect(shown).toEqual(['changed 1–2: Wolfs > Wolves', 'changed A bear: 5 > 5–6', 'gone 6: A ghost > ']);
  expect(rows(after)).toEqual(['1,2 Wolves', '3,3 A pedlar', '4,4 Crows', '5,6 A bear']);
  expect(again(after, NEW)).toMatchObject({ facts: [], shown: [] });
  expect(again(after, `${NEW.replace('5-6', '5')}\n6,An elk`).shown).toContain('new 6:  > An elk');
});

test('what the GM renamed, placed, reworded, deleted, added or drew stays so', () => {
  const [wolves, pedlar, , bear, ghost] = moor.rows;
  const own = { name: 'High moor', terrain: 'hills', once: true };
  const edited = withMoor({
    ...own,
    rows: [
      wolves,
      { ...pedlar, text: 'Old Tam' },
      { ...bear, struck: 2 },
      { ...ghost, struck: 3 },
      { ...ghost, text: 'Mine', range: [7, 7] },
    ],
  });
  expect(again(edited, OLD).facts).toEqual([]);
  const { after } = again(edited, NEW);
  expect(rows(after)).toEqual(['1,2 Wolves', '3,3 Old Tam', '5,6 A bear', 'null A ghost', '7,7 Mine']);
  expect(after.encounterTables.Moor).toMatchObject({ ...own, rows: [{}, {}, { struck: 2 }, { struck: 3 }, {}] });
  expect(again(after, NEW).facts).toEqual([]);
});

test('a table from an earlier release is known by its rows, and a mere namesake is left alone', () => {
  expect(rows(again(withMoor({ imported: undefined }), NEW).after)).toEqual(rows(again(first, NEW).after));
  expect(
    namesake(first, { ...readTables('d2,Encounter\n1,Eels\n2,Rats').tables[0], name: 'Moor' }, new Set()).isEarlier,
  ).toBe(false);
});

test("a weather table keeps the GM's weights", () => {
  const text = 'Weight,Weather\n6,Drizzle\n3,Fog';
  const { after } = again(first, text, 'Sky');
  const sky = after.weatherTables.Sky;
  const edited = { ...after, weatherTables: { Sky: { ...sky, rows: [{ ...sky.rows[0], weight: 1 }, sky.rows[1]] } } };
  const now = again(edited, text.replace('3', '4'), 'Sky').after.weatherTables.Sky;
  expect(now.rows.map(({ weight }) => weight)).toEqual([1, 4]);
});
