import { describe, expect, test } from 'vitest';
import { currentLines, daySummary, isStory } from '../../src/model/journal/reading';
import { upgradeDay } from '../../src/model/upgrades';
import { MILD } from '../../src/rules/day/weather';
import { publicLines } from '../../src/rules/exchange/playersView';
import { recap } from '../../src/rules/exchange/recap';
import { onTheRoad } from '../support/table';

const line = (set) => ({ day: 1, time: 0, topic: 'harm', n: 1, ...set });
const texts = (lines) => currentLines(lines).map(({ text }) => text);

test('a day is summed up and recapped alike in any words', () => {
  const table = onTheRoad().play({ type: 'weather', pick: { ...MILD, name: 'Rain: heavy' } });
  table.go('road').go('forest');
  table.until(() => table.party.day === 2);
  const lines = publicLines(table.lines.filter(({ day }) => day === 1)).map((one) => ({ ...one, text: '?' }));
  expect(daySummary(lines)).toMatch(/^Rain: heavy · 2 hexes in \d/);
  expect(recap(table.campaign, 1, 1, [{ day: 1, lines }], []).story).toBe(
    'The party travelled 2 hexes, by road and through forest.',
  );
});

describe("the GM's line of a roll that the player made too", () => {
  const roll = (outcome) => ({ label: 'Hour 9', by: 'outcome', faces: [], face: null, bonus: 0, dc: 13, outcome });
  const save = (text, outcome, key = '1/march/ada/9') => line({ text, key, creature: 'ada', roll: roll(outcome) });
  const both = (gms) => texts([save('Mine', 'failure'), { ...publicLines([gms])[0], told: 0 }]);

  test('is left out, however it is worded', () => {
    expect(both(save('Theirs', 'failure'))).toEqual(['Mine']);
  });

  test('is shown if it had another result, or was another roll', () => {
    expect(both(save('Theirs', 'criticalFailure'))).toEqual(['Theirs', 'Mine']);
    expect(both(save('Theirs', 'failure', '1/march/ada/10'))).toEqual(['Theirs', 'Mine']);
  });

  test('is still left out of an old journal, where only the tally differs', () => {
    const old = [
      line({ text: 'Ada gains 1 Strain (1 of 4).' }),
      line({ text: 'Ada gains 1 Strain (2 of 4).', told: 0 }),
    ];
    expect(texts(upgradeDay(old, 2))).toEqual(['Ada gains 1 Strain (1 of 4).']);
  });
});

test('the upgrade leaves a line that it cannot place as plain text', () => {
  const old = [line({ topic: 'move', text: 'Onward.' }), line({ topic: 'party', text: 'Ada joins.', rules: ['C3'] })];
  expect(upgradeDay(old, 2)).toEqual(old);
  expect(old.some(isStory)).toBe(false);
});
