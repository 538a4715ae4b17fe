import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readHexKey } from '../../src/formats/maps/hexKey';
import { isHexKey } from '../../src/formats/maps/recognise';
import { readTables } from '../../src/formats/tables/read';
import { readWorkbook, workbookNotes } from '../../src/formats/workbook';
import { forPlayers, wordsOf } from '../../src/model/map/hexKey';
import { ENTERED, EXPLORED, SEEN } from '../../src/model/map/map';
import { knownKey } from '../../src/model/map/mapLayers';
import { importTables } from '../../src/rules/setup/importTables';
import { weatherToUse } from '../../src/ui/import/placing';
import { printed } from '../maps/support';
import { atDawn } from '../support/table';
import { workbook } from './workbooks';

const ROAD = [
  ['d4', 'Encounter'],
  ['1-3', 'Pedlar, & his mule'],
  [4, 'Patrol'],
];

test('every sheet that holds anything is read, with its name', async () => {
  const [road, sky, key, ...others] = await readWorkbook(
    workbook({
      Road: ROAD,
      Spare: [],
      Sky: [[], [null, 'Weight', 'Weather'], [null, 0.1 + 0.2, 'Rain'], [null, 0.7, 'Clear']],
      Key: [
        ['Hex', 'Terrain'],
        [101, 'Forest'],
        [1002, 'Hills'],
      ],
    }),
  );
  expect(others).toEqual([]);
  expect(readTables(road.text, road.name).tables).toMatchObject([
    { name: 'Road', dice: 'd4', rows: [{ range: [1, 3], text: 'Pedlar, & his mule' }, { range: [4, 4] }] },
  ]);
  expect(readTables(sky.text, sky.name).tables).toMatchObject([
    { kind: 'weather', rows: [{ weight: 3 }, { weight: 7 }] },
  ]);
  expect([road, sky, key].map(({ text }) => isHexKey(text))).toEqual([false, false, true]);
  const { grid, land } = readHexKey(key.text, null);
  expect(printed(grid, land)).toEqual({ '0101': 'forest', '1002': 'hills' });
});

test.each([
  ['a die result', [ROAD[0], [new Date('2025-01-03'), 'Pedlar'], ROAD[2]]],
  ['a count', [[...ROAD[0], 'Number'], [...ROAD[1], new Date('2025-01-03')], ROAD[2]]],
])('%s that became a date is named, and not guessed', async (_, rows) => {
  const [{ text }] = await readWorkbook(workbook({ Road: rows }));
  expect(() => readTables(text)).toThrow(
    /Line 2: “2025-01-03” looks like a range that a spreadsheet turned into a date/,
  );
});

test('a workbook that cannot be read is refused with the cause', async () => {
  const whole = workbook({ Road: ROAD });
  const withSheet = (xml: string) => zipSync({ ...unzipSync(whole), 'xl/worksheets/sheet1.xml': strToU8(xml) });
  for (const [bytes, cause] of [
    [whole.subarray(0, 200), /damaged or cut short/],
    [workbook({ Spare: [] }), /is empty/],
    [zipSync({ 'word/document.xml': strToU8('<document/>') }), /document or a zip archive/],
    [withSheet(' '.repeat(25_000_000)), /limit is 20 MB once unpacked/],
    [withSheet('<row r="900000"><c r="ZZ900000"><v>1</v></c></row>'), /more than 2,000,000 cells/],
  ] as const)
    await expect(readWorkbook(bytes)).rejects.toThrow(cause);
});

/** The names that the players would learn by sight from the last sheet, if it was written for them. */
async function inSight(...book: Parameters<typeof workbook>) {
  const { text } = (await readWorkbook(workbook(...book))).at(-1);
  const keys = [...forPlayers(readHexKey(text, null).keys).values()];
  return keys.flatMap((key) => wordsOf(knownKey(key, SEEN | ENTERED | EXPLORED)));
}

test.each([
  ['Hidden', 'yes', null],
  ['Status', 'not found yet', null],
  ['Notes', 'secret', null],
  ['Visible', 'no', 'yes'],
])('a merged cell under %s hides each row that it spans, and no other', async (heading, mark, plain) => {
  const Key = [
    [],
    [null, 'Hex', 'Name', heading],
    [null, '0101', 'Crypt', mark],
    [null, '0102', 'Ambush'],
    [],
    [null, '0103', 'Lair'],
    [null, '0104', 'Mill', plain],
  ];
  expect(await inSight({ Road: ROAD, Spare: [], Key }, { Key: ['D3:D6'] })).toEqual(['Mill']);
});

test('a merged yes under Visible counts for each row, and a merged name is read once', async () => {
  const Key = [
    ['Hex', 'Name', 'Feature', 'Visible'],
    ['0101', 'Mill', 'A wheel', 'yes'],
    [null, null, 'A pond'],
    ['0102', 'Ford'],
  ];
  expect(await inSight({ Key }, { Key: ['A2:A3', 'B2:B3', 'D2:D4'] })).toEqual(['Mill', 'A wheel', 'A pond', 'Ford']);
});

test.each(['#REF!', '#N/A', '#DIV/0!', '#NAME?'])('%s hides its row, and is no name', async (error) => {
  for (const heading of ['Hidden', 'Status']) {
    const Key = [
      ['Hex', 'Name', 'Feature', heading],
      ['0101', 'Ambush', null, { error }],
      ['0102', 'Lair'],
      ['0103', 'Mill', { error }],
    ];
    expect(await inSight({ Key }, { Key: ['D2:D3'] })).toEqual(['Mill']);
  }
});

test('a chart tab is passed over, and the sheets after it keep their own merged cells', async () => {
  const Key = [
    ['Hex', 'Name', 'Hidden'],
    ['0101', 'Crypt', 'yes'],
    ['0102', 'Ambush'],
  ];
  const parts = unzipSync(workbook({ Chart: [], Key }, { Key: ['C2:C3'] }));
  const relations = strFromU8(parts['xl/_rels/workbook.xml.rels']).replace('/worksheet"', '/chartsheet"');
  const sheets = await readWorkbook(zipSync({ ...parts, 'xl/_rels/workbook.xml.rels': strToU8(relations) }));
  expect(sheets).toEqual([{ name: 'Key', text: expect.stringContaining('0102,Ambush,yes') }]);
});

function edited(book: Uint8Array, ...changes: [part: string, from: string | RegExp, to: string][]) {
  const parts = unzipSync(book);
  for (const [part, from, to] of changes)
    parts[`xl/${part}.xml`] = strToU8(strFromU8(parts[`xl/${part}.xml`]).replace(from, to));
  return zipSync(parts, { level: 1 });
}

test('a table’s merged cells count for each row that they span', async () => {
  const Wilds = [
    ['Terrain', 'd2', 'Encounter'],
    ['Forest', 1, 'Wolves'],
    [null, 2, 'Elk'],
    ['Hills', 1, 'Goats'],
    [null, 2],
  ];
  const [{ text }] = await readWorkbook(workbook({ Wilds }, { Wilds: ['A2:A3', 'A4:A5', 'C4:C5'] }));
  expect(readTables(text).tables.map(({ terrain, rows }) => [terrain, ...rows.map((row) => row.text)])).toEqual([
    ['Forest', 'Wolves', 'Elk'],
    ['Hills', 'Goats', 'Goats'],
  ]);
});

test('hidden sheets and errors are named', async () => {
  const book = workbook({ Road: [...ROAD, [5, { error: '#REF!' }]], Old: ROAD });
  const sheets = await readWorkbook(edited(book, ['workbook', 'name="Old"', 'name="Old" state="veryHidden"']));
  expect(workbookNotes(sheets)).toEqual([
    'Left out: the hidden sheet “Old”.',
    'The sheet “Road” has a formula’s error in B4.',
  ]);
});

test('formatted empty rows, down to the last that a sheet has, are no part of it', async () => {
  const rows = Array.from(
    { length: 400_000 },
    (_, n) => `<row r="${648_577 + n}" s="1" customFormat="1"><c r="C${648_577 + n}" s="1"/></row>`,
  );
  const book = workbook({ Road: ROAD });
  expect(
    await readWorkbook(edited(book, ['worksheets/sheet1', '</sheetData>', `${rows.join('')}</sheetData>`])),
  ).toEqual(await readWorkbook(book));
});

test.each([
  ['0000', 101, '0101'],
  ['0000', 0, '0000'],
  ['00.00', 3.1, '03.10'],
])('under the format %s, %d is hex %s', async (format, number, shown) => {
  const book = edited(
    workbook({ Key: [[number, 'Owlden']] }),
    ['worksheets/sheet1', '<c r="A1"', '<c r="A1" s="1"'],
    ['styles', '"16"', '"164"'],
    ['styles', '<cellXfs', `<numFmts><numFmt numFmtId="164" formatCode="${format}"/></numFmts><cellXfs`],
  );
  expect((await readWorkbook(book))[0].text).toBe(`${shown},Owlden`);
});

test('a hex’s number that became a date is named, and not guessed', async () => {
  const [{ text }] = await readWorkbook(
    workbook({
      Key: [
        ['Hex', 'Name'],
        [new Date('2025-02-01'), 'Mill'],
      ],
    }),
  );
  expect(isHexKey(text)).toBe(true);
  expect(() => readHexKey(text, null)).toThrow('Row 2: “2025-02-01” looks like a hex’s number');
});

test('a workbook’s weather sheet is put to use, unless it is for a season', async () => {
  const sheets = await readWorkbook(
    workbook({
      Road: ROAD,
      Sky: [
        ['Weight', 'Weather'],
        [1, 'Rain'],
        [2, 'Clear'],
      ],
    }),
  );
  const tables = sheets.map(({ name, text }) => ({ ...readTables(text, name).tables[0], id: name, terrain: null }));
  const table = atDawn();
  expect(weatherToUse(table.campaign, [tables[0], { ...tables[1], name: 'Winter' }])).toBeNull();
  const { settings } = table.rule(importTables(tables, tables[weatherToUse(table.campaign, tables)])).campaign;
  expect(settings.weatherTable).toBe('Sky');
});
