import { describe, expect, test } from 'vitest';
import { currentLines } from '../../src/model/journal/reading';
import { arithmetic } from '../../src/model/journal/roll';
import { upgradeDay } from '../../src/model/upgrades';
import { readNumber } from '../../src/model/words';
import { readNotation, rollInText, span } from '../../src/model/world/notation';

describe('notation', () => {
  test.each([
    ['2d6', [2, 12]],
    ['d8+d12', [2, 20]],
    [' 1D4 − 1 ', [0, 3]],
    ['d%', [1, 100]],
  ])('%s spans %j', (written, range) => {
    expect(span(readNotation(written))).toEqual(range);
  });

  test.each(['', '6', 'd1', '0d6', '101d6', 'd1001', '2d6+', 'wolves'])('"%s" is not dice', (written) => {
    expect(readNotation(written)).toBeNull();
  });

  test.each([
    ['2d4 wolves and d6+1 crows', '6 wolves and 4 crows'],
    ['2d6 × 10 coins', '60 coins'],
    ['1d4-9 rats', '0 rats'],
    ['Mad2 and 0d6', 'Mad2 and 0d6'],
  ])('%s', (text, rolled) => {
    expect(rollInText(text, () => 3)).toBe(rolled);
  });
});

describe('readNumber', () => {
  test.each([
    ['1,5', 1.5],
    ['1.5', 1.5],
    [' +2 ', 2],
    ['−3', -3],
    [',5', 0.5],
    ['１２', 12],
    ['-0', 0],
    ['0,125', 0.125],
  ])('"%s" is %d', (typed, number) => {
    expect(readNumber(typed)).toBe(number);
  });

  test.each(['', 'two', '1e3', '1.2.3', '0x10', '1,500'])('"%s" gets a reason', (typed) => {
    expect(readNumber(typed)).toMatch(/Enter a number|could mean two things/);
  });
});

test.each([
  [{}, '3 + 2 = 5 against DC 16, missed by 11'],
  [{ face: 17, bonus: -1 }, '17 − 1 = 16 against DC 16, just met'],
  [{ face: 18, faces: [3, 18], edge: 'advantage' }, '18 (advantage: 3 and 18) + 2 = 20 against DC 16, made by 4'],
  [{ bonus: 0, dc: null, die: 6 }, '3 on a d6'],
  [{ bonus: 0, under: true, die: 100 }, '3 on a d100, needing 16 or less'],
  [{ by: 'outcome', face: null }, 'the result was given at the table against DC 16'],
  [{ by: 'waived', face: null }, "no roll, by the GM's ruling"],
])('arithmetic of %j', (set, words) => {
  const roll = { label: 'Hour 12', by: 'app', die: 20, faces: [3], face: 3, bonus: 2, edge: 'none', dc: 16, ...set };
  expect(arithmetic(roll)).toBe(`Hour 12: ${words}`);
});

test('from format 1, a rewritten note keeps its place and time, and an emptied one is gone', () => {
  const line = (topic, key, text, time) => ({ day: 1, topic, key, text, time });
  const lines = [
    line('note', 'a', 'Old', 1),
    line('roll', 'a', 'Roll', 2),
    line('note', 'b', 'Gone', 3),
    line('note', 'a', 'New', 4),
    line('note', 'b', '', 5),
  ];
  expect(currentLines(upgradeDay(lines, 1))).toEqual([
    { ...line('note', 'a', 'New', 1), n: 0 },
    line('roll', 'a', 'Roll', 2),
  ]);
});
