// Each character has their own part in a rule, once, whoever they are with.
import { describe, expect, test } from 'vitest';
import { trackOn } from '../../../src/model/party/creature';
import { MILD } from '../../../src/rules/day/weather';
import { dayHeading } from '../../../src/rules/rulesets/procedure/day';
import { onSheet } from '../../../src/rules/rulesets/procedure/state';
import { provisions } from '../../../src/rules/sheets/presets';
import { placeParty } from '../../../src/rules/travel/map/maps';
import { viewOf } from '../../exchange/phones';
import { at, drawn, place, stepTo } from '../../support/maps';
import { atDawn, character, horse, type Table } from '../../support/table';

const NAMES = ['ada', 'bram', 'cleo'];
const TIRE = { do: 'add', name: 'fatigue', amount: 1 };
const COUNT = { do: 'add', name: 'sleepless', amount: 1 };

/** Dice that bring no encounter and lose no way. */
function start(ruleset: string, own = {}, creatures = NAMES.map((id) => character(id))) {
  const table = atDawn(creatures, { ruleset });
  table.dice = (_key, sides) => sides;
  return table.set({ procedure: { ...table.campaign.settings.procedure, ...own } });
}

const fatigue = ({ campaign }: Table) =>
  Object.values(campaign.creatures).map((one) => trackOn(one, onSheet('fatigue')));
const rule = (on: string, ...effects: object[]) => ({
  rules: [{ id: 'R1', name: 'Ash', on, effects }],
  activities: [],
});
const night = (table: Table) => table.play({ type: 'rest' }).until(() => table.party.phase === 'account');

describe('setting out', () => {
  test('in extreme weather tires those who waited for the scout, once they march too', () => {
    const table = start('cairn').play({ type: 'weather', pick: { ...MILD, words: ['extreme'] }, onward: true });
    table.play({ type: 'splitUp', ids: ['bram'] }).go('plains');
    expect(fatigue(table.play({ type: 'joinUp', id: 'party' }))).toEqual([0, 1, 0]);
    expect(fatigue(table.go('plains'))).toEqual([1, 1, 1]);
  });

  test('is counted once for the party, though a newcomer has their part later', () => {
    const table = start('cairn', rule('setOut', TIRE, COUNT))
      .setOut()
      .go('plains');
    table.play({ type: 'join', creature: character('dara'), items: [] }).go('plains');
    expect([fatigue(table), table.party.kept.counters]).toEqual([[1, 1, 1, 1], { sleepless: 1 }]);
  });
});

describe('dawn', () => {
  const leaving = { type: 'leave', ids: ['cleo'] } as const;

  test('comes once a day to those who wait and to those who were left', () => {
    const table = start('cairn', rule('dawn', TIRE)).setOut();
    table.play(leaving, { type: 'splitUp', ids: ['bram'] }, { type: 'letWait', id: 'party' });
    for (const day of [1, 2, 3]) {
      night(table.setOut()).play({ type: 'newDay', roll: false });
      expect(fatigue(table)).toEqual([day, day, day]);
    }
  });

  test('does not come again to someone who was left this morning and sets out alone', () => {
    const table = start('cairn', rule('dawn', TIRE)).setOut();
    expect(fatigue(night(table.play(leaving, { type: 'viewGroup', id: 'group-2' }).setOut()))).toEqual([1, 1, 1]);
  });

  test('has no rule that was added later that day', () => {
    const table = start('cairn').setOut();
    table.set({ procedure: { ...table.campaign.settings.procedure, ...rule('dawn', TIRE) } });
    expect(fatigue(night(table))).toEqual([0, 0, 0]);
  });
});

test.each([{}, { who: 'each' }])('an activity falls on those who do it (%o)', (who) => {
  const activities = [{ id: 'dig', name: 'Dig', cost: 1, effects: [TIRE], ...who }];
  const table = start('cairn', { rules: [], activities }).setOut();
  const dig = (...ids: string[]) => fatigue(table.play({ type: 'activity', activity: 'dig', who: ids }));
  expect([dig('bram'), dig('bram', 'cleo'), dig(...NAMES)]).toEqual([
    [0, 1, 0],
    [0, 2, 1],
    [1, 3, 2],
  ]);
});

test('without a map, half a day’s exploring counts for nothing in the next hex', () => {
  const explore = { type: 'activity', activity: 'explore', who: NAMES } as const;
  const table = start('wwn').setOut().go('plains', 3).play(explore);
  night(table).setOut().go('plains').play(explore);
  expect(table.journal.match(/Explore.*/g).at(-1)).toMatch(/8 hours, with 2 hours to go/);
});

test('under B/X the day has 8 hours, however riders leave and join the walkers', () => {
  const table = start('classic', {}, [character('ada'), character('bram'), horse('dun')])
    .setOut()
    .go('plains', 2);
  table.play({ type: 'seat', creature: 'bram', seat: 'dun' }, { type: 'splitUp', ids: ['bram', 'dun'] });
  // Four hours are left, at 6 miles an hour, and then two at 3.
  expect(dayHeading(table.campaign).note).toBe('12 of 36 miles');
  table.go('plains', 2).play({ type: 'joinUp', id: 'party' });
  expect(dayHeading(table.campaign).note).toBe('24 of 30 miles');
  expect(table.go('plains').party.travelled).toBe(480);
});

test('the players get no rule that only the GM plays, nor one that only a secret roll calls for', () => {
  const draw = { do: 'draw', what: 'encounter' };
  const secret = { dice: { dice: 1, sides: 6 }, secret: true };
  const rules = [
    { name: 'Hag', on: 'hex', effects: [{ do: 'cases', cases: [{ if: 'road', effects: [draw] }] }] },
    { name: 'Omen', on: 'dawn', roll: secret, effects: [{ do: 'rule', rule: 'R3' }] },
    { name: 'Curse', on: 'called', effects: [TIRE] },
    { name: 'Toil', on: 'dusk', effects: [draw, { do: 'rule', rule: 'R5' }] },
    { name: 'Ache', on: 'called', effects: [TIRE] },
  ].map((one, at) => ({ id: `R${at + 1}`, ...one }));
  const view = JSON.stringify(viewOf(start('cairn', { rules })));
  expect(view.match(/Hag|Omen|Curse|Toil|Ache|"draw"/g)).toEqual(['Toil', 'Ache']);
});

test('a group with 2 hours of a hex to go must finish it before it joins those beyond', () => {
  const table = place(start('wwn'), drawn('mmm', 'mmm', 'mmm'), 1, 1)
    .setOut()
    .play({ type: 'splitUp', ids: ['bram'] });
  table.play(stepTo(table, 1, 0), { type: 'viewGroup', id: 'party' });
  table.rule((draft) => placeParty(draft, { map: 'map', hex: at(1, 0) }));
  expect(table.objection({ type: 'joinUp', id: 'group-2' })?.rule).toBe('C19');
});

test('what one group has explored of a hex still counts when the others join it', () => {
  const explore = { type: 'activity', activity: 'explore', who: NAMES } as const;
  const table = place(start('wwn'), drawn('mmm'), 1, 0)
    .setOut()
    .play({ type: 'splitUp', ids: ['bram'] }, explore);
  table.play({ type: 'viewGroup', id: 'party' }, { type: 'joinUp', id: 'group-2' });
  night(table).setOut().play(explore);
  expect(table.journal.match(/Explore.*/g).at(-1)).toBe('Explore, 10 hours.');
});

test('two groups that part in the midst of a hex can join there', () => {
  const table = place(start('wwn'), drawn('mmm', 'mmm', 'mmm'), 1, 1).setOut();
  table.play(stepTo(table, 1, 0), { type: 'splitUp', ids: ['bram'] });
  expect(table.objection({ type: 'joinUp', id: 'party' })).toBeNull();
});

describe('with a breakfast and a supper', () => {
  const meals = ['dawn', 'dusk'].map((on, n) => ({
    ...rule(on, { do: 'eat', need: 'food', amount: n + 1 }).rules[0],
    id: `R${n + 1}`,
  }));
  const hungry = () => start('classic', { rules: meals });

  test('a week’s supplies last a week', () => {
    const amounts = (creature) => provisions(hungry().rules, creature, 7).map(({ amount }) => amount / 1000);
    expect([amounts(character('dara')), amounts(horse('dun'))]).toEqual([
      [14, 7],
      [70, 70],
    ]);
  });

  test('a day’s board covers one day', () => {
    const table = hungry().setOut().play({ type: 'rest', lodgings: true, board: true });
    expect(table.until(() => table.party.day === 3).stock('ada.food')).toBe(5);
  });
});

test('board that is bought before the day’s only meal is not called tomorrow’s', () => {
  const table = start('classic').setOut().play({ type: 'rest', lodgings: true, board: true });
  expect(table.journal).toContain('A night in lodgings, with board.');
});

describe('the app’s own Encounter Rolls, in a day that leaves no night', () => {
  const spent = (settings) => start('cairn').set(settings).setOut().go('plains', 6);

  test('can hit, and the day still ends at dawn', () => {
    const table = spent({}).set({ encounters: 'inDie', encounterIn: 6, encounterDie: 6 });
    expect(night(table).party.awake).toBe(1440);
    expect(table.journal).toContain('The Encounter Roll hits.');
  });

  test('leave tomorrow’s set hours to tomorrow', () => {
    const table = spent({ encounters: 'remind', encounterHours: [600] });
    expect(night(table).journal.match(/The 10:00 check/g)).toHaveLength(1);
  });
});
