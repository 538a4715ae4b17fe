import fc from 'fast-check';
import { expect, test } from 'vitest';
import { escaped, journalMarkdown } from '../../src/formats/journalMarkdown';
import type { Line } from '../../src/model/journal/line';
import { journalFor, type Reader } from '../../src/rules/exchange/journalFor';

const line = (text: string, more: Partial<Line> = {}): Line => ({ day: 1, time: 480, topic: 'move', text, ...more });
const roll = {
  label: 'Save',
  by: 'app',
  die: 20,
  faces: [3],
  face: 3,
  bonus: 2,
  edge: 'none',
  dc: 10,
  outcome: 'failure',
};
const DAYS = [
  { day: 2, lines: [line('The key is under the altar', { topic: 'note', key: 'a', knownTo: 'gm' })] },
  {
    day: 1,
    lines: [
      line('Swamp, 2 h.', { knownTo: 'gm', why: 'Lost' }),
      line('No encounter.', { topic: 'quiet', knownTo: 'gm' }),
      line('Forest, 2 h.', { knownTo: 'players' }),
      line('The Hidden Tomb.', { topic: 'place', shown: 'A mound.' }),
      line('First draft', { topic: 'note', key: 'c', deleted: true }),
      line('Owe Zoë\n# a mule\n\n\n    1. <b>soon</b>', { topic: 'note', key: 'b' }),
      line('Ada fails.', { topic: 'roll', roll }),
    ],
  },
];
const written = (reader: Reader, workings = false) =>
  journalMarkdown({ title: '*Far* road', days: journalFor(DAYS, reader, workings) });

test("the GM's journal has what really happened, with secrets marked", () => {
  expect(written('gm').split('\n')).toEqual([
    '# \\*Far\\* road',
    '',
    '## Day 1',
    '',
    '- **08:00** *(GM only)* Swamp, 2 h.',
    '- **08:00** *(partly GM only)* The Hidden Tomb.',
    '- **08:00** *(note)* Owe Zoë  ',
    '  \\# a mule',
    '',
    '  1\\. \\<b\\>soon\\</b\\>',
    '- **08:00** Ada fails.',
    '',
    '## Day 2',
    '',
    '- **08:00** *(note, GM only)* The key is under the altar',
    '',
  ]);
});

test('the workings add the reasons and the quiet rolls', () => {
  expect(written('gm', true)).toContain('Swamp, 2 h.\n  - Lost\n- **08:00** *(GM only)* No encounter.');
});

test("the players' journal has no secret, even with the workings", () => {
  const text = written('players', true);
  expect(text).not.toMatch(/Swamp|Lost|Tomb|altar|Day 2|GM only|First draft/);
  expect(text).toMatch(/Forest, 2 h.*A mound.*Ada fails\.\n {2}- Save: 3 \+ 2 = 5 against DC 10/s);
});

test('escaping leaves no markup, and loses nothing', () => {
  const text = fc.string({ unit: fc.constantFrom(...'\\`*_[]()<>#|~$&;!-+=.: 1a') });
  fc.assert(
    fc.property(text, (typed) => {
      const safe = escaped(typed);
      expect(safe.replace(/\\(.)/g, '$1')).toBe(typed.trim());
      expect(safe.replace(/\\./g, '/')).not.toMatch(/[\\`*_[\]<>#|~$]|&\w+;|^([-+=]|\d+[.)])/);
    }),
    { seed: 5, numRuns: 1000 },
  );
});
