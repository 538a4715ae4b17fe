import { describe, expect, test } from 'vitest';
import { inOrder, itemsOf } from '../../src/model/campaign';
import { tableSeenBy } from '../../src/model/exchange/view';
import { isSplit } from '../../src/model/groups';
import { primaryStep } from '../../src/rules/day/together';
import { hasResult } from '../../src/rules/engine/draft';
import { isDuring } from '../../src/rules/engine/phases';
import { publicTable } from '../../src/rules/exchange/playersView';
import { enterSite, planHere } from '../../src/rules/play/siteEdits';
import { withTheirOwn } from '../../src/rules/play/splitUp';
import { present } from '../../src/rules/sheets/members';
import { newVehicle } from '../../src/rules/sheets/presets';
import { at, drawn, place, stepTo } from '../support/maps';
import { atDawn, character, EVERY_RULESET, horse, onTheRoad, type Table } from '../support/table';

const SCOUT = 'group-2';
const three = () => [character('ada'), character('bram'), character('tam'), horse('moth', { owner: 'tam' })];
const split = (table: Table, ...who: string[]) =>
  table.play({ type: 'splitUp', ids: withTheirOwn(table.campaign, who) });
const view = (table: Table, id: string) => table.play({ type: 'viewGroup', id });
const here = (table: Table) => present(table.campaign).map(({ id }) => id);
const hasRested = (table: Table) => isDuring(table.campaign, 'account');
const setOut = (table: Table) => table.until(() => isDuring(table.campaign, 'travel') && table.dues.length === 0);
const sleep = (table: Table) => table.play({ type: 'rest', lodgings: true }).until(() => hasRested(table));

test('a rider takes their mount, and a share of the stores by need and of the purse by heads', () => {
  const table = onTheRoad(three()).give('sack', 'stores', 'food', 9).give('oats', 'stores', 'feed', 40);
  split(table.play({ type: 'purse', owner: 'stores', amount: 30_000 }), 'tam');
  expect([here(table), table.party.seats]).toEqual([['tam', 'moth'], { tam: 'moth' }]);
  expect(itemsOf(table.campaign, SCOUT).map(({ name, amount }) => [name, amount])).toEqual([
    ['Feed', 40_000],
    ['Rations', 3000],
    ['Purse', 10_000],
  ]);
  table.play({ type: 'joinUp', id: 'party' });
  expect(Object.keys(table.campaign.groups)).toEqual(['party']);
  expect(itemsOf(table.campaign, 'stores').map(({ id, amount, full }) => [id, amount, id === 'sack' && full])).toEqual([
    ['sack', 9000, 9000],
    ['oats', 40_000, false],
    ['stores.purse', 30_000, false],
  ]);
});

test('bad splits are refused, or asked about', () => {
  const table = onTheRoad([...three(), horse('ox', { trained: false })]);
  table.play({ type: 'putVehicle', vehicle: newVehicle('wagon', 'wagon') });
  const objection = (...ids: string[]) => {
    const { level, reason } = table.objection({ type: 'splitUp', ids });
    return `${level}: ${reason}`;
  };
  expect(objection('moth')).toBe('input: Choose at least one character to go.');
  expect(objection('ada', 'bram', 'tam')).toBe('input: At least one character must stay.');
  expect(objection('tam')).toBe('warning: moth goes the other way, so tam would be on foot.');
  expect(objection('ada', 'wagon')).toBe('warning: No animal would pull Wagon.');
  expect(objection('ada', 'ox')).toBe('warning: No animal would pull Wagon.');
  table.rule((draft) => enterSite(draft, { ...planHere(table.campaign), name: 'Barrow' }));
  expect(objection('ada')).toBe('input: Come out of the site first.');
  table.play({ type: 'comeOut' }, { type: 'callCheck', who: ['ada'], skill: 'survival', dc: 10 });
  expect(objection('ada')).toBe('input: Make the waiting rolls first.');
});

describe.each(EVERY_RULESET)('under %s', (ruleset) => {
  const days = (table: Table) => inOrder(table.campaign.groups).map(({ day }) => day);

  test('the weather is rolled once, and the button leads through every group to the next day', () => {
    const table = split(atDawn(three(), { ruleset }), 'tam');
    const labels: string[] = [];
    while (table.party.day === 1 && labels.length < 60) {
      const { label, command } = primaryStep(table.campaign);
      labels.push(label);
      table.play(command);
    }
    expect(labels).toContainEqual(expect.stringMatching(/^Play ada and bram · /));
    expect(days(table)).toEqual([2, 2]);
    const first = table.lines.filter(({ day }) => day === 1);
    expect(first.filter(({ topic }) => topic === 'weather').map(({ group }) => group)).toEqual([undefined]);
    expect(
      first
        .filter(({ topic }) => topic === 'account')
        .map(({ group }) => group)
        .sort(),
    ).toEqual(['ada and bram', 'tam']);
    for (const id of ['ada', 'bram', 'tam', 'moth']) expect(hasResult(table.campaign, `1/rest/${id}/1`)).toBe(true);
  });

  test('the earlier waits for the later, and nobody eats twice or goes without', () => {
    const whole = setOut(atDawn(three(), { ruleset }));
    const table = setOut(split(atDawn(three(), { ruleset }), 'tam')).march(120);
    const { awake } = table.party;
    table.play({ type: 'joinUp', id: 'party' });
    expect(table.party).toMatchObject({ id: 'party', awake, travelled: 120 });
    for (const item of ['ada.food', 'tam.food']) expect(table.stock(item)).toBe(whole.stock(item));
    expect(table.lines.at(-1).group).toBeUndefined();
  });

  test('a group that is not played stays put, after a question, and one that waits is not asked about', () => {
    const table = sleep(split(setOut(atDawn(three(), { ruleset })), 'tam'));
    expect(table.objection({ type: 'joinUp', id: 'party' }).reason).toMatch(/slept already/);
    expect(table.objection({ type: 'newDay', roll: false })).toMatchObject({ level: 'warning', rule: 'C19' });
    const food = table.stock('ada.food');
    table.play({ type: 'letWait', id: 'party' }, { type: 'stay', days: 2, lodgings: true, board: false });
    expect([days(table), table.stock('ada.food'), table.sheet('ada').daysHungry]).toEqual([[4, 4], food, 0]);
    table.play(
      { type: 'feedLeft', id: 'party', selfFed: true },
      { type: 'stay', days: 1, lodgings: true, board: false },
    );
    expect(table.stock('ada.food')).toBeLessThan(food);
    expect(hasResult(table.campaign, '4/rest/ada/1')).toBe(true);
  });

  test('a stay pauses each night while another group is played', () => {
    const table = split(setOut(atDawn(three(), { ruleset })), 'tam').play({
      type: 'stay',
      days: 3,
      lodgings: true,
      board: false,
    });
    expect([days(table), primaryStep(table.campaign).command]).toEqual([[1, 1], { type: 'viewGroup', id: 'party' }]);
  });

  test('those who were left behind can be played as a group', () => {
    const table = setOut(atDawn(three(), { ruleset })).play({ type: 'leave', ids: ['tam', 'moth'] });
    expect(isSplit(table.campaign)).toBe(false);
    sleep(table).play({ type: 'newDay', roll: false });
    setOut(view(table, SCOUT));
    expect([here(table), table.party.seats, days(table)]).toEqual([['tam', 'moth'], { tam: 'moth' }, [2, 2]]);
  });
});

test("two groups' rolls are their own, and one's dues do not hold up the other", () => {
  const table = split(onTheRoad(three(), { settings: { encounters: 'percent', encounterDice: 'ask' } }), 'bram').go(
    'forest',
  );
  const theirs = table.dues.map(({ id }) => id);
  expect(view(table, 'party').dues).toEqual([]);
  const ours = table.go('forest').dues.map(({ id }) => id);
  expect([ours.length, theirs.length, new Set([...ours, ...theirs]).size]).toEqual([1, 1, 2]);
});

test("water that one group finds does not refill the other's casks", () => {
  const table = atDawn(three(), { days: 0 })
    .give('cask', 'stores', 'water', 100)
    .give('sack', 'stores', 'food', 9)
    .setOut();
  const left = split(table, 'tam').stock('cask');
  table.play({ type: 'provide', needs: ['water'], who: ['tam', 'moth'] });
  expect(table.stock('cask')).toBe(left);
});

test('groups join only in one hex, and the players see a lost one where it believes it is', () => {
  const table = onTheRoad(three());
  place(table, drawn('pppp', 'pppp', 'pppp'), 1, 1);
  split(table, 'tam').play(stepTo(table, 2, 1));
  expect(table.objection({ type: 'joinUp', id: 'party' })).toMatchObject({ level: 'rule', rule: 'C19' });
  table.rule((draft) => {
    const adrift = { believed: [at(1, 1), at(1, 0)], planned: [], painted: [], withheld: {} };
    draft.setGroup({ astray: draft.group.here, adrift });
    return 'getting lost';
  });
  const shown = publicTable(view(table, 'party').campaign);
  expect([tableSeenBy(shown, 'ada').at.hex, tableSeenBy(shown, 'tam').at.hex]).toEqual([at(1, 1), at(1, 0)]);
  table.play(stepTo(table, 2, 1));
  table.play({ type: 'joinUp', id: SCOUT });
  expect(table.party).toMatchObject({ astray: null, adrift: null, at: { hex: at(2, 1) } });
});
