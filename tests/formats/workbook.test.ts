import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readHexKey } from '../../src/formats/maps/hexKey';
import { isHexKey } from '../../src/formats/maps/recognise';
import { readTables } from '../../src/formats/tables/read';
import { readWorkbook } from '../../src/formats/workbook';
import { printed } from '../maps/support';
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
