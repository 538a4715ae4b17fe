import { describe, expect, test } from 'vitest';
import { type Choices, readTables } from '../../src/formats/tables/read';
import { tableText, textOf } from '../../src/formats/unsupportedFiles';
import { rangeWords } from '../../src/model/world/ranges';

const table = (text: string, choices?: Choices, name = '') => readTables(text, name, choices).tables[0];

/** "d6: 1–3 Wolves | 4–6 Bandits", or for weights "×3 Wolves | ×1 Bandits". */
function summary(text: string, choices?: Choices) {
  const { dice, rows } = table(text, choices);
  const said = rows.map((row) => `${row.range ? rangeWords(row.range) : `×${row.weight}`} ${row.text ?? row.name}`);
  return `${dice ? `${dice}: ` : ''}${said.join(' | ')}`;
}

describe('one table, however it is written', () => {
  test.each([
    ['commas', 'Roll,Encounter\n1-3,"2d4 wolves, hungry"\n4-5,Bandits\n6,An ogre'],
    ['unquoted commas', 'Roll,Encounter\n1-3,2d4 wolves, hungry\n4-5,Bandits\n6,An ogre'],
    ['commas and spaces', '1-3, 2d4 wolves, hungry\n4-5, Bandits\n6, An ogre'],
    ['a space before a quote', '1-3, "2d4 wolves, hungry"\n4-5, "Bandits"\n6, "An ogre"'],
    ['semicolons', 'W6;Begegnung\r\n1-3;2d4 wolves, hungry\r\n4-5;Bandits\r\n6;An ogre\r\n'],
    ['tabs', '1–3\t2d4 wolves, hungry\n4—5\tBandits\n6\tAn ogre\n'],
    ['a sep line', '\ufeffsep=;\n1-3;2d4 wolves, hungry\n4-5;Bandits\n6;An ogre'],
    [
      'a title and empty cells',
      'Moor,,,\n,,,\n,d6,Result,\n,1-3,"2d4 wolves, hungry",\n,,,\n,4-5,Bandits,\n,6,An ogre,',
    ],
    ['a title and no header', 'Moor\n\n01 - 03;2d4 wolves, hungry\n04 - 05;Bandits\n06;An ogre'],
    ['the text first', 'Encounter;Roll\n2d4 wolves, hungry;1-3\nBandits;4-5\nAn ogre;6'],
    ['the text first and no header', '2d4 wolves, hungry,1-3\nBandits,4-5\nAn ogre,6'],
    ['From and To', 'Min,Max,Monster\n1,3,"2d4 wolves, hungry"\n4,5,Bandits\n6,,An ogre'],
    ['From and To and no header', '1,3,"2d4 wolves, hungry"\n4,5,Bandits\n6,6,An ogre'],
    ['a number column', 'd6\tNumber\tCreature\n1-3\t2d4\twolves, hungry\n4-5\t\tBandits\n6\t\tAn ogre'],
    ['Result as the roll', 'Result;Encounter\n1-3;2d4 wolves, hungry\n4-5;Bandits\n6;An ogre'],
    ['ranges kept as text', `Dice,Text\n="1-3","2d4 wolves, hungry"\n'4-5,Bandits\n6.0,An ogre`],
    ['two halves', 'd6\tEncounter\td6\tEncounter\n1-3\t2d4 wolves, hungry\t6\tAn ogre\n4-5\tBandits\t\t'],
    ['a repeated header', 'Roll;Text\n1-3;2d4 wolves, hungry\nRoll;Text\n4-5;Bandits\n6;An ogre'],
    ['a footnote', 'Roll;Text\n1-3;2d4 wolves, hungry\n4-5;Bandits\n6;An ogre\n\nRoll twice at night'],
    [
      'Markdown',
      '## Moor\n\n| d6 | Encounter |\n|:-:|---|\n| 1-3 | **2d4 wolves**, hungry |\n| 4-5 | Bandits |\n| 6 | An ogre |',
    ],
    ['pipes', '1-3 | 2d4 wolves, hungry\n4-5 | Bandits\n6 | An ogre'],
    ['a list', '1-3 2d4 wolves, hungry\n4-5 Bandits\n6 An ogre'],
    ['a list with colons', 'Moor (1d6):\n1 to 3: 2d4 wolves, hungry\n4-5: Bandits\n6: An ogre'],
    ['a list with dashes', '1-3 - 2d4 wolves, hungry\n4-5 - Bandits\n6 - An ogre'],
    ['bullets and ranges', '- 1-3. 2d4 wolves, hungry\n- 4-5. Bandits\n- 6. An ogre'],
    ['a page with wrapped lines', 'd6 Encounter\n1–3 2d4 wolves,\nhungry\n4–5 Bandits\n6 An ogre'],
    ['a cell a line', '1-3\n2d4 wolves, hungry\n4-5\nBandits\n6\nAn ogre'],
    ['open ends', 'd6,Text\n3 or less,"2d4 wolves, hungry"\n"4, 5",Bandits\n6+,An ogre'],
  ])('%s', (_, text) => {
    expect(summary(text)).toBe('d6: 1–3 2d4 wolves, hungry | 4–5 Bandits | 6 An ogre');
    expect(table(text).warnings).toEqual([]);
  });

  test.each([
    'Weight,Encounter\n3,"Wolves, hungry"\n1,2d4 bandits',
    'Wolves, hungry,3\n2d4 bandits,1',
    '3\tWolves, hungry\n1\t2d4 bandits',
    'No.;Name;Weight\n1;Wolves, hungry;3\n2;2d4 bandits;1\nTotal;;4',
    'Name;Chance\nWolves, hungry;0,75\n2d4 bandits;0,25',
    'Wolves, hungry x3\n2d4 bandits x1',
    '- Wolves, hungry (3)\n- 2d4 bandits (1)',
    'Wolves, hungry 3\n2d4 bandits 1',
    '3x Wolves, hungry\n1x 2d4 bandits',
  ])('weights in %j', (text) => {
    expect(summary(text)).toBe('×3 Wolves, hungry | ×1 2d4 bandits');
  });

  test.each([
    '3 wolves, hungry\n2d4 bandits, lost\n"Halt!" cries a guard',
    'Encounter\n"3 wolves, hungry"\n"2d4 bandits, lost"\n"""Halt!"" cries a guard"',
    '"3 wolves, hungry",,\n"2d4 bandits, lost",,\n"""Halt!"" cries a guard",,',
    '# Moor\n\n* 3 wolves, hungry\n* 2d4 bandits,\n  lost\n* "Halt!" cries a guard',
    '•\t3 wolves, hungry\n•\t2d4 bandits, lost\n•\t"Halt!" cries a guard',
  ])('a plain list in %j', (text) => {
    expect(summary(text)).toBe('×1 3 wolves, hungry | ×1 2d4 bandits, lost | ×1 "Halt!" cries a guard');
    expect(readTables(text).notes.join()).toContain('equally likely');
  });
});

test.each([
  ['01–05,A\n06–95,B\n96-00,C', 'd100: 1–5 A | 6–95 B | 96–100 C'],
  ['01-99,A\n00,B', 'd100: 1–99 A | 100 B'],
  ['1-99,A\n0,B', 'd100: 1–99 A | 100 B'],
  ['1-8,A\n9-0,B', 'd10: 1–8 A | 9–10 B'],
  ['00-49,A\n50-99,B', 'd100-1: 0–49 A | 50–99 B'],
  ['d10,Text\n0-4,A\n5-9,B', 'd10-1: 0–4 A | 5–9 B'],
  ['2-6,A\n7,B\n8-12,C', '2d6: 2–6 A | 7 B | 8–12 C'],
  ['Roll (d8 + d12),Text\n2-11,A\n12+,B', 'd8+d12: 2–11 A | 12–20 B'],
  ['d%,Text\n1-50,A\n>50,B', 'd100: 1–50 A | 51–100 B'],
  ['1. A, b\n2. 3 C, d\n3) E, 4', 'd3: 1 A, b | 2 3 C, d | 3 E, 4'],
  ['1. A\n1. B', '×1 A | ×1 B'],
  ['d66,Text\n11-36,A\n41-66,B', 'd36: 1–18 A | 19–36 B'],
  ['2-8 wolves\n1-4 ogres\nA merchant', '×1 2-8 wolves | ×1 1-4 ogres | ×1 A merchant'],
  ['70% A\n30% B', '×70 A | ×30 B'],
  ['A\t5000\nB\t2500\nC\t1', '×1000 A | ×500 B | ×1 C'],
  ['Roll,Text,Notes\n1,A,asleep\n2,B,', 'd2: 1 A (asleep) | 2 B'],
  ['1\t"Halt!" cries a guard\n2\tB', 'd2: 1 "Halt!" cries a guard | 2 B'],
])('%j is %s', (text, expected) => {
  expect(summary(text)).toBe(expected);
});

test('gaps and overlaps are pointed out', () => {
  expect(table('d20,Text\n1-5,A\n5-10,B\n13-20,C').warnings).toEqual([
    'No row has 11–12: such a result is rolled again.',
    'More than one row has 5: the first is used.',
  ]);
  expect(table('01-50 A\n51-95 B').warnings.join()).toContain('No row has 96–100');
});

test('lone numbers can be read another way', () => {
  const text = '1,A\n2,B\n3,C';
  expect(readTables(text).meanings).toEqual(['results', 'weights', 'text']);
  expect(summary(text, { numbers: 'weights' })).toBe('×1 A | ×2 B | ×3 C');
  expect(summary('1 ogre\n2 trolls', { numbers: 'text' })).toBe('×1 1 ogre | ×1 2 trolls');
});

test('a column that is left out is named, and can be chosen', () => {
  const text = 'd2,Encounter,Mood\n1,Elk,wary\n2,Boar,cross';
  expect(readTables(text).notes).toEqual(['Left out: the column “Mood”.']);
  expect(summary(text, { roles: { 2: 'notes' } })).toBe('d2: 1 Elk (wary) | 2 Boar (cross)');
});

test('what was guessed about a strange file is said', () => {
  expect(readTables('who,age\nAda,31\nBo,44', '', { kind: 'encounters' }).notes).toEqual([
    'Line 1 is taken as the header.',
    'The numbers are taken as weights.',
  ]);
});

test('the name comes from the title, or else the file', () => {
  expect(table('# High moor (d6)\n1-3 A\n4-6 B', {}, 'x.md').name).toBe('High moor');
  expect(table('Moor, by day\n1-3,A\n4-6,B').name).toBe('Moor, by day');
  expect(table('1-3,A\n4-6,B', {}, 'high_moor.csv').name).toBe('High moor');
});

test.each([
  'Forest\nd2,Text\n1,Elk\n2,Boar\n\nSwamp\nd2,Text\n1,Toad\n2,Newt',
  'Forest\n1. Elk\n2. Boar\n\nSwamp\nd2 Encounter\n1. Toad\n2. Newt',
  'Terrain,Roll,Text\nForest,1,Elk\n,2,Boar\nSwamp,1,Toad\n,2,Newt',
])('%j holds two tables', (text) => {
  expect(readTables(text).tables.map(({ name, rows }) => [name, ...rows.map((row) => row.text)])).toEqual([
    ['Forest', 'Elk', 'Boar'],
    ['Swamp', 'Toad', 'Newt'],
  ]);
});

test.each([
  'd6,Weather,Extreme,Modifier,Advantage\n1-3,Clear,no,+2,yes\n4-5,Fog,,−2,disadvantage\n6,Heat wave,x,0,',
  'Weight;Conditions;Extreme?;Navigation;Edge\n3;Clear;FALSE;2;Adv.\n2;Fog;FALSE;-2;dis\n1;Heat wave;TRUE;;',
  '3,Clear,+2,advantage\n2,Fog,-2,disadvantage\n1,Heat wave,extreme',
  '1-3 Clear (Navigation +2, advantage)\n4-5 Fog (-2, disadvantage)\n6 Heat wave (extreme)',
])('weather in %j', (text) => {
  expect(table(text).rows).toEqual([
    { name: 'Clear', weight: 3, extreme: false, modifier: 2, edge: 'advantage' },
    { name: 'Fog', weight: 2, extreme: false, modifier: -2, edge: 'disadvantage' },
    { name: 'Heat wave', weight: 1, extreme: true, modifier: 0, edge: 'none' },
  ]);
});

const PROSE = 'It was late when they came down off the moor and into the town, and nobody there had seen the pedlar.';

test.each([
  ['Roll,Text\n3-Jan,A\n4,B', /^Line 2: “3-Jan” looks like a range .* Format that column as Text/],
  ['Title\n\n1,"A\nB"\n4/6/2025,C', /^Line 5: “4\/6\/2025” looks like/],
  ['03. Jan;A\n06. Apr;B', /^Line 1: .* date/],
  ['Roll,Text\n45660,A\n4,B', /^Line 2: .* date/],
  ['l-3,A\n4,B\n5-6,C', /^Line 1: “l-3” is not a die result/],
  ['6-4,A\n7,B', /^Line 1: .* runs backwards/],
  ['Weight,Text\nlots,A', /^Line 2: “lots” is not a weight/],
  ['Weight,Text\n-1,A', /^Line 2: a weight cannot be negative/],
  ['Weight;Text\n1,000;A', /^Line 2: 1,000 could mean two things/],
  ['1-3,A\n4-6,"B and', /^Line 2: a quotation mark opens and never closes/],
  ['1-3,A\n4-5,B\n6,', /^Line 3: the row has no text/],
  ['Weather,Extreme\nFog,maybe', /^Line 2: under Extreme, write yes or no/],
  ['Weather,Modifier\nFog,-99', /^Line 2: a modifier must be/],
  ['Roll,Encounter\n', /header, but no rows/],
  [' \n,,\n', /empty/],
  ['hello', /single line/],
  [`${PROSE} ${PROSE}\n\n${PROSE} ${PROSE}`, /prose/],
  [`${PROSE} ${PROSE}`.replace(/(.{60,}?) /g, '$1\n'), /prose/],
  ['1,A\n'.repeat(1001), /1001 rows/],
  ['a\n'.repeat(10_001), /more than 10000 lines/],
  [`${'1,'.repeat(500)}\n`.repeat(500), /more than 200000 cells/],
  ['a'.repeat(5_000_000), /the limit is 4 MB/],
])('bad table %# is refused with its cause', (text, message) => {
  expect(() => readTables(text)).toThrow(message);
});

test.each([
  ['%PDF-1.7\n1 0 obj', /PDF/],
  ['\xd0\xcf\x11\xe0', /Excel or Word/],
  ['1,Zo\xeb', /not UTF-8.*CSV UTF-8/],
  ['\xff\xfe1\x00,\x00', /not UTF-8/],
  ['<!DOCTYPE html>\n<table>', /HTML/],
  ['{"rows": [1, 2]}', /JSON, but not/],
  ['{"rows": [1,', /cut short/],
  ['['.repeat(1000), /nested more than/],
])('file %# is not taken for a table', (content, message) => {
  const bytes = Buffer.from(content, 'latin1');
  expect(() => tableText(bytes, textOf(bytes))).toThrow(message);
});
