import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { ReadError } from '../../src/formats/reading';
import { readTables } from '../../src/formats/tables/read';
import { encounterCsv, weatherCsv } from '../../src/formats/tables/write';
import { type Campaign, inOrder } from '../../src/model/campaign';
import { apply } from '../../src/model/log/apply';
import { shares } from '../../src/model/world/ranges';
import { carryOut } from '../../src/rules/play/decide';
import { importTables, placeNamed } from '../../src/rules/setup/importTables';
import { newCampaign } from '../../src/rules/setup/start';
import { founding } from '../support/table';

const SEEDED = { seed: 5, numRuns: 400 };
const campaign = newCampaign(founding());

/** The campaign with the text's tables in it, under these ids. */
function imported(text: string, ids: string[] = []): Campaign {
  const tables = readTables(text).tables.map((table, at) => ({
    ...table,
    id: ids[at] ?? `new${at}`,
    terrain: placeNamed(campaign, table.terrain ?? null),
  }));
  const decision = carryOut(campaign, null, importTables(tables));
  if (!decision.ok) throw new Error(decision.objections[0].reason);
  return apply(campaign, decision.facts);
}

const lists = [
  ['encounterTables', (tables) => encounterCsv(tables, campaign)],
  ['weatherTables', weatherCsv],
] as const;

test.each(lists)('our %s come back unchanged, one at a time and together', (list, write) => {
  const all = inOrder(campaign[list]);
  for (const tables of [all, ...all.map((table) => [table])]) {
    const after = imported(
      write(tables),
      tables.map(({ id }) => id),
    );
    expect(after[list]).toEqual(campaign[list]);
    expect(readTables(write(tables)).notes).toEqual([]);
  }
});

test('tables imported together call each other, not their namesakes', () => {
  const after = imported(encounterCsv(inOrder(campaign.encounterTables), campaign));
  const calls = inOrder(after.encounterTables).flatMap(({ id, rows }) =>
    id.startsWith('new') ? rows.flatMap((row) => row.calls ?? []) : [],
  );
  expect(new Set(calls.map((id) => id.slice(0, 3)))).toEqual(new Set(['new']));
});

const PIECES = [
  '=',
  '+',
  '-',
  '@',
  "'",
  '"',
  ',',
  ';',
  '\t',
  '|',
  '\n',
  ' ',
  '1',
  '3-6',
  'd6',
  'Roll',
  'Total',
  'wolf',
  'é',
  '狼',
  '*',
  '(',
  ')',
  'sep=;',
  '00',
  '.',
  ':',
  '%',
];
const jumble = (most: number) =>
  fc.array(fc.constantFrom(...PIECES), { maxLength: most, size: 'max' }).map((parts) => parts.join(''));
const words = jumble(6)
  .map((text) => text.trim())
  .filter(Boolean);

function expectNoFormulas(csv: string) {
  for (const cell of Papa.parse<string[]>(csv, { delimiter: ',' }).data.flat())
    expect(cell).not.toMatch(/^[=+@\t]|^-(?!\d+$)/);
}

test("any encounter table survives export, and no cell of it is a spreadsheet's formula", () => {
  const row = fc.record({
    text: words,
    weight: fc.integer({ min: 0, max: 1000 }),
    range: fc.tuple(fc.integer({ min: -3, max: 20 }), fc.nat(5)).map(([low, more]) => [low, low + more]),
  });
  fc.assert(
    fc.property(words, fc.constantFrom(null, 'd20', '2d6-3'), fc.array(row, { minLength: 1 }), (name, dice, given) => {
      const rows = given.map((each) => ({ ...each, range: dice && each.range, calls: null }));
      const table = { id: 't', order: 0, name, dice, terrain: 'swamp', time: 'night', rows };
      const csv = encounterCsv([table], campaign);
      const back = imported(csv).encounterTables.new0;
      expectNoFormulas(csv);
      expect(back).toMatchObject({
        name,
        dice,
        terrain: 'swamp',
        time: 'night',
        rows: rows.map(({ text, range }) => ({ text, range })),
      });
      expect(shares(back)).toEqual(shares(table));
    }),
    SEEDED,
  );
});

test('any weather table survives export', () => {
  const row = fc.record({
    name: words,
    weight: fc.integer({ min: 0, max: 1000 }),
    extreme: fc.boolean(),
    modifier: fc.integer({ min: -30, max: 30 }),
    edge: fc.constantFrom('none', 'advantage', 'disadvantage'),
  });
  fc.assert(
    fc.property(words, fc.array(row, { minLength: 1 }), (name, rows) => {
      const csv = weatherCsv([{ id: 't', order: 0, name, rows }]);
      expectNoFormulas(csv);
      expect(imported(csv).weatherTables.new0).toMatchObject({ name, rows });
    }),
    SEEDED,
  );
});

test('any text is either refused in words or makes tables that a campaign accepts', () => {
  const ours = fc.constantFrom(
    ...lists.flatMap(([list, write]) => inOrder(campaign[list]).map((table) => write([table]))),
  );
  const spoilt = fc
    .tuple(ours, fc.nat(600), fc.nat(300), jumble(4))
    .map(([csv, at, cut, put]) => csv.slice(0, at) + put + csv.slice(at + cut));
  const lines = fc.array(jumble(5), { maxLength: 8 }).map((each) => each.join('\n'));
  let read = 0;
  fc.assert(
    fc.property(fc.oneof(spoilt, lines, jumble(40), fc.string({ unit: 'binary' })), (text) => {
      try {
        imported(text);
        read++;
      } catch (error) {
        if (!(error instanceof ReadError)) throw error;
      }
    }),
    { ...SEEDED, numRuns: 2000 },
  );
  expect(read).toBeGreaterThan(300);
});
