import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readTables } from '../../src/formats/tables/read';
import { tableText } from '../../src/formats/unsupportedFiles';
import { rangeWords } from '../../src/model/world/ranges';

const file = (name: string) => readFileSync(new URL(`../cases/imports/${name}`, import.meta.url), 'utf8');
const read = (text: string) => readTables(tableText(new TextEncoder().encode(text), text));
const said = ({ rows }) =>
  rows.map(({ range, text, calls }) => `${rangeWords(range)} ${text}${calls ? `↳${calls}` : ''}`);
const table = (formula: string, results, more = {}) => JSON.stringify({ name: 'Moor', formula, results, ...more });
const result = (text: string, low: number, high = low, more = {}) => ({ text, range: [low, high], ...more });

test('a result that is too long is cut, and named', () => {
  const { tables, notes } = read(file('d-foundry-long-row.json'));
  expect(tables[0].rows.map(({ text }) => text.length)).toEqual([9, 1000, 12]);
  expect(notes).toEqual(['Result 2 of “Beechwood” is cut to 1000 characters.']);
});

test('a compendium has a table on each line, and later lines replace or delete', () => {
  const pack = file('i-foundry-pack.db');
  expect(read(pack).tables.map((one) => [one.name, ...said(one)])).toEqual([
    ['Hedge finds', '1 A thimble', '2 A wren’s nest'],
    ['Ditch finds', '1 A boot', '2 Frogspawn'],
  ]);
  const later = [
    `{"$$deleted":true,"_id":"${'a'.repeat(16)}"}`,
    table('1d2', [result('Fog', 1, 2)], { _id: 'b'.repeat(16) }),
  ];
  expect(read([pack, ...later].join('\r\n')).tables.map(({ name }) => name)).toEqual(['Moor']);
  expect(() => read(pack.slice(0, -20))).toThrow('Line 2 of that Foundry compendium is damaged');
});

test('a table is found beside a folder, in an exported compendium, and in a module’s YAML', () => {
  const moor = table('1d2', [result('Elk', 1, 2)]);
  const yaml = 'name: Moor\nformula: 1d2\nresults:\n  - text: Elk\n    range: [1, 2]';
  const pack = `${moor}\n{"_id":"f","name":"Wilds","type":"RollTable"}`;
  for (const text of [pack, `{"type":"RollTable","items":[${moor}]}`, yaml])
    expect(read(text).tables.map((one) => [one.name, ...said(one)])).toEqual([['Moor', '1–2 Elk']]);
  expect(read(pack).notes).toEqual(['Left out, as no table: 1 entry, such as a folder.']);
});

test('a roll gives every result whose range holds it', () => {
  const { tables } = read(table('1d6', [result('Wolves', 1, 4), result('A pedlar', 3, 6), result('Crows', 4)]));
  expect(said(tables[0])).toEqual(['1–2 Wolves', '3 Wolves; A pedlar', '4 Wolves; A pedlar; Crows', '5–6 A pedlar']);
  expect(tables[0].warnings).toEqual([]);
});

test.each(['1d6*10+1d6', '(1d6 * 10) + 1d6', 'd6+10*d6'])('%s is a d66', (formula) => {
  const [one] = read(table(formula, [result('Wolves', 11, 20), result('Crows', 21, 66)])).tables;
  expect([one.dice, said(one), one.warnings]).toEqual(['d36', ['1–6 Wolves', '7–36 Crows'], []]);
});

test.each([
  ['[[/r 1d6]]{1d6 wolves} howl', '1d6 wolves howl'],
  ['[[/r 1d6]]{Wolves}', 'Wolves (1d6)'],
  ['[[/gmr 2d4[cold] # how many]] crows', '2d4 crows'],
  ['An @UUID[Compendium.a.monster-tables.Actor.x]{ogre}, &amp;Reference[prone]', 'An ogre, prone'],
  ['A &Reference[condition=blinded]{blind} hag', 'A blind hag'],
  ['@Check[type:reflex|dc:20] or @Damage[2d6[fire]]', 'DC 20 reflex or 2d6 fire'],
  ['', 'Nothing'],
])('the text %s', (text, words) => {
  expect(said(read(table('1d2', [result(text, 1), result('Crows', 2)])).tables[0])[0]).toBe(`1 ${words}`);
});

test.each([
  ['Old name', { documentCollection: 'world.wild', documentId: 'b1' }],
  ['Beasts', { collection: 'wild.roll-tables', resultId: 'zz' }],
  ['Beasts', { documentUuid: 'Compendium.world.wild.RollTable.zz' }],
  ['@Compendium[world.wild.b1]{these}', {}],
])('a result calls a table in a compendium (%#)', (text, link) => {
  const beasts = table('1d2', [result('Boar', 1), result('Elk', 2)], { _id: 'b1', name: 'Beasts' });
  const { tables } = read(`${table('1d2', [result(text, 1, 1, link), result('Crows', 2)])}\n${beasts}`);
  expect(said(tables[0])).toEqual(['1 ↳Beasts', '2 Crows']);
});
