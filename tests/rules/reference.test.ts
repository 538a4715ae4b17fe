import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import type { RuleId } from '../../src/model/journal/line';
import type { Settings } from '../../src/model/settings';
import { rulesInForce, ruleText } from '../../src/rules/reference';
import { bareCampaign } from '../../src/rules/setup/defaults';
import { founding } from '../support/table';

const settingsOf = (ruleset) => bareCampaign(founding(ruleset)).settings;
const SETTINGS = settingsOf('strain');

const numbered = (letter: string, last: number) => Array.from({ length: last }, (_, index) => `${letter}${index + 1}`);
const rowsOf = (id: RuleId) => ruleText(id, SETTINGS)?.table?.rows;

test('a Strain campaign lists every rule in order, and each can be looked up', () => {
  const rules = rulesInForce('strain', SETTINGS);
  expect(rules.map(({ id }) => id)).toEqual([
    ...numbered('C', 14),
    'C16',
    'C17',
    'C18',
    'C19',
    'C20',
    ...numbered('S', 30),
  ]);
  for (const rule of rules) {
    expect(ruleText(rule.id, SETTINGS)).toEqual(rule);
    expect(JSON.stringify(rule)).not.toMatch(/undefined|NaN|null|\[object/);
    for (const row of rule.table?.rows ?? []) expect(row.length).toBe(rule.table?.head.length);
  }
  expect(ruleText('S31', SETTINGS)).toBeUndefined();
});

test('a 5e campaign borrows only the Strain rules it uses', () => {
  const borrowed = (change: Partial<Settings>) =>
    rulesInForce('5e', { ...SETTINGS, ...change })
      .filter(({ id }) => id.startsWith('S'))
      .map(({ id }) => id)
      .join(' ');
  expect(borrowed({ encounters: 'off' })).toBe('S8 S9 S10 S11');
  expect(borrowed({ waterAndFeed: true })).toBe('S8 S9 S10 S11 S25 S26 S27 S28');
});

test.each([
  ['printed', 'S1 S2 S3 S9 S10 S17'],
  ['reading', 'C1 C2 C3 C4 C6 C7 C11 C19 S4'],
  ['house', 'C5 C8 C9 C10 C12 C13 C14 C16 C17 C18 C20 S20 S24 S26'],
  ['printed reading', 'S5 S6 S7 S11 S12 S13 S15 S16 S18 S21 S25 S27 S28 S29'],
  ['house printed', 'S22 S30'],
  ['house printed reading', 'S8 S14 S19 S23'],
])('the rules with parts of kind %s', (kinds, ids) => {
  const rules = rulesInForce('strain', SETTINGS).filter(
    ({ parts }) => [...new Set(parts.map(({ kind }) => kind))].sort().join(' ') === kinds,
  );
  expect(rules.map(({ id }) => id).join(' ')).toBe(ids);
});

test('the tables hold the figures of the rules', () => {
  expect(rowsOf('S4')?.map((row) => row[1])).toEqual(['10 h', '7 h', '4 h', '0 h']);
  expect(rowsOf('S8')?.map((row) => row.slice(1))).toEqual([
    ['×1', '1 h', '4 h'],
    ['×2', '30 min', '2 h'],
    ['×1.5', '40 min', '–'],
    ['×1', '1 h', '4 h'],
    ['×2', '–', '2 h'],
    ['×3', '–', '1 h 20 min'],
    ['×6', '10 min', '–'],
  ]);
  expect(rowsOf('S13')?.join(' ')).toBe('9,10 10,12 11,14 12,16 13,18 14,20 15,22 16,24');
  expect(rowsOf('S18')?.join(' ')).toBe('1–4,d4 5–8,d6 9–12,d8 13–16,d10 17 and up,d12');
  expect(rowsOf('S26')?.join(' ')).toBe('Safe,0% Normal,2% Dangerous,4% Deadly,8%');
});

test.each<[RuleId, Partial<Settings>, RegExp, RegExp]>([
  ['S11', { portage: 'adds' }, /whole cost/, /on top of/],
  ['S14', { criticals: 'natural' }, /\+8, fails with \+9 and succeeds with \+19/, /no other roll is critical/],
  ['S23', { takes: { ...SETTINGS.takes, search: 90 } }, /walking the hex/, /1 h 30 min/],
  ['S24', { fullRest: { strain: 'none', exhausted: 2 } }, /all Strain and 1 Exhausted/, /no Strain and 2 Exhausted/],
  ['S26', { danger: 'deadly' }, /normal \(2\)/, /deadly \(8\)/],
  ['S26', { encounters: 'inDie', encounterIn: 2, encounterDie: 8 }, /d100/, /d8, with an encounter on 2 or less/],
  ['S26', { encounters: 'remind' }, /Deadly/, /reminded/],
  ['S26', { encounters: 'off' }, /d100/, /switched off/],
  ['S30', { supplyCheckDc: 15, supplyCheckUse: 2 }, /DC 11.*1 gallon /, /DC 15.*2 gallons/],
])('%s follows the setting %j', (id, change, before, after) => {
  expect(JSON.stringify(ruleText(id, SETTINGS))).toMatch(before);
  const changed = JSON.stringify(ruleText(id, { ...SETTINGS, ...change }));
  expect(changed).toMatch(after);
  expect(changed).not.toMatch(before);
});

test('a 5e campaign lists every F rule, and Strain takes Navigation when it is switched on', () => {
  const listed = (ruleset, change = {}) =>
    rulesInForce(ruleset, { ...settingsOf(ruleset), ...change })
      .map(({ id }) => id)
      .filter((id) => id.startsWith('F'));
  expect(listed('5e')).toEqual(numbered('F', 21));
  expect(listed('strain', { navigation: true })).toEqual(['F6', 'F7', 'F8', 'F9', 'F10']);
  expect(rowsOf('F20')?.map((row) => row.join(' '))).toEqual([
    'Plains 1 0.5 2 1',
    'Hills 1 0.5 2 1',
    'Forest 2 1 4 4',
    'Swamp 1 0.5 2 2',
    'Mountains 2 1 4 4',
  ]);
});

test('every rule that the source cites has a text', () => {
  const files = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) => /\.tsx?$/.test(file));
  const cited = files.flatMap((file) => readFileSync(`src/${file}`, 'utf8').match(/(?<=')[CSF]\d+(?=')/g) ?? []);
  expect(cited.filter((id) => !ruleText(id as RuleId, SETTINGS))).toEqual([]);
});

test('docs/rules.md is the reference with default settings', async () => {
  const KINDS = { printed: 'Printed', reading: 'Our reading', house: 'House default' };
  const row = (cells) => `| ${cells.join(' | ')} |`;
  const written = (rules) =>
    rules.flatMap(({ id, section, title, parts, table }, n) => [
      ...(section === rules[n - 1]?.section ? [] : [`### ${section}`]),
      `**${id} ${title}**`,
      parts.map(({ kind, text }) => `- *${KINDS[kind]}.* ${text}`).join('\n'),
      ...(table ? [[table.head, table.head.map(() => '---'), ...table.rows].map(row).join('\n')] : []),
    ]);
  const only = (ruleset, letter) =>
    written(rulesInForce(ruleset, settingsOf(ruleset)).filter(({ id }) => id[0] === letter));
  const page = [
    '# The rules',
    'These are the rules of Strain and 5e; other games are [travel procedures](procedures.md). Each point is a printed rule, our reading where the printed rule is open, or a house default where it is silent. Settings are shown at their defaults.',
    'This page is made from the text of the Rules screen. [Contributing](../CONTRIBUTING.md#where-things-go) says how to change it.',
    '## Both rulesets',
    ...only('strain', 'C'),
    '## Strain',
    ...only('strain', 'S'),
    '## 5e',
    ...only('5e', 'F'),
  ];
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot('../../docs/rules.md');
});
