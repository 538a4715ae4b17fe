import { describe, expect, test } from 'vitest';
import { accountsOf } from '../../src/model/journal/accounts';
import { ONE } from '../../src/model/values';
import { threadOf } from '../../src/model/world/threads';
import { payWages } from '../../src/rules/day/reward';
import { sheetStep } from '../../src/rules/day/sheetStep';
import { isUnderWay } from '../../src/rules/engine/phases';
import { describe as inWords } from '../../src/rules/exchange/describe';
import { reviewSheet } from '../../src/rules/exchange/gmSide';
import { threadFacts } from '../../src/rules/exchange/threadWords';
import { nightAtInn, pay } from '../../src/rules/play/buying';
import { lootHeld, sell, shareOut, sharers, takeLoot } from '../../src/rules/play/loot';
import { inPurse } from '../../src/rules/sheets/purse';
import { RULESET_IDS } from '../support/table';
import { Gm, Player } from './phones';

const purse = (phone, owner = 'ada') => inPurse(phone.campaign, owner) / ONE;
const paying =
  (owner, coins, reason = 'a toll', more = {}) =>
  (draft) =>
    pay(draft, { owner, amount: coins * ONE, reason, ...more });

function book({ campaign, lines }, owner = 'ada') {
  const days = [...new Set(lines.map(({ day }) => day))].map((day) => ({
    day,
    lines: lines.filter((line) => line.day === day),
  }));
  return accountsOf(days, owner, inPurse(campaign, owner), campaign.player.chapter);
}
const entries = (phone, owner = 'ada') =>
  book(phone, owner).entries.map(({ amount, reason }) => [amount / ONE, reason]);

test.each(RULESET_IDS)('%s: loot turns the purse on, is shared in whole coins, and is undone', (ruleset) => {
  const gm = new Gm(ruleset);
  const among = sharers(gm.campaign)
    .map(({ id }) => id)
    .slice(0, 3);
  const start = gm.campaign;
  expect(
    gm.run((draft) => takeLoot(draft, { id: 'gems', owner: 'stores', what: '3 garnets', value: 25 * ONE })),
  ).toBeNull();
  expect([start.settings.purse, gm.campaign.settings.purse]).toEqual([false, true]);
  expect(gm.run((draft) => sell(draft, { id: 'gems', many: 2 * ONE, price: 50.5 * ONE, among }))).toBeNull();
  expect(['stores', ...among].map((owner) => purse(gm, owner))).toEqual([2.5, 16, 16, 16]);
  expect(entries(gm, 'stores')).toEqual([
    [-48, 'a share-out of 2 × Garnets'],
    [50.5, '2 × Garnets'],
  ]);
  expect(gm.run((draft) => sell(draft, { id: 'gems', many: 2 * ONE, price: ONE }))).toBe(
    'Enter how many are sold, up to 1.',
  );
  expect(gm.run((draft) => shareOut(draft, 2.5 * ONE, among))).toMatch(/is less than one coin each/);
  gm.run((draft) => sell(draft, { id: 'gems', many: ONE, price: 20 * ONE }));
  expect([purse(gm, 'stores'), lootHeld(gm.campaign)]).toEqual([22.5, []]);
  expect(gm.undo().undo().undo().campaign).toEqual(start);
});

test.each(RULESET_IDS)('%s: a wage is owed for every payday until it is paid', (ruleset) => {
  const thread = { id: 'tom', order: 0, name: 'Tom the spy', day: 3, every: 2, creature: null, wage: 4 * ONE };
  const gm = new Gm(ruleset).play({ type: 'thread', thread });
  const owedOn = (day) => {
    gm.play({ type: 'setDay', day, force: 'rule' });
    while (gm.dues.length > 0) gm.play(gm.step.command);
    return threadOf(gm.campaign, 'tom').owed / ONE;
  };
  expect([owedOn(3), owedOn(4), owedOn(8)]).toEqual([4, 4, 12]);
  expect(threadFacts(gm.campaign, threadOf(gm.campaign, 'tom'))).toBe(
    'Wage · tomorrow · every 2 days · 4 sp each time · 12 sp owed',
  );
  const payUp = (draft) => payWages(draft, 'tom');
  expect(gm.run(payUp)).toBe('That costs 12 sp, and the purse holds 0 sp.');
  gm.run(paying('stores', -2));
  expect(gm.run(payUp)).toBe('That costs 12 sp, and 2 sp is owed.');
  gm.run(paying('stores', 20));
  expect([gm.run(payUp), gm.run(payUp)]).toEqual([null, 'No wages are owed for that.']);
  expect([entries(gm, 'stores')[0], owedOn(9)]).toEqual([[-12, 'wages'], 4]);
  expect(JSON.stringify(gm.show())).not.toContain('Tom');
});

test('a purse has a limit either way', () => {
  const gm = new Gm();
  gm.run(paying('stores', 1_000_000));
  gm.run(paying('ada', -1_000_000));
  expect(gm.run(paying('stores', 1))).toContain('An amount can be at most 1000000.');
  expect(gm.run(paying('ada', -1))).toContain('A debt can be at most 1000000.');
});

test('whatever changes a purse is an entry', () => {
  const gm = new Gm().play({ type: 'purse', owner: 'ada', amount: 50 * ONE });
  const ada = Player.of(gm, 'ada');
  const steps = [
    () => gm.play({ type: 'editItem', id: 'ada.purse', set: { amount: 45 * ONE } }),
    () => gm.scan(ada.play({ type: 'purse', owner: 'ada', amount: 30 * ONE }).show()),
    () => ada.scan(gm.show()) ?? ada.run(paying('ada', -4)) ?? gm.scan(ada.show()),
    () => gm.scan(ada.undo().show()),
    () => gm.play({ type: 'editItem', id: 'ada.purse', set: { owner: 'bram' } }),
    () => gm.play({ type: 'editItem', id: 'ada.purse', set: { owner: 'ada' } }),
    () => gm.play({ type: 'remove', in: 'creatures', id: 'ada' }),
  ];
  for (const [at, step] of steps.entries()) {
    step();
    expect([book(gm).unlisted, entries(gm).length]).toEqual([0, at + 2]);
  }
});

describe('two phones', () => {
  test('a payment recorded on both counts once, whatever their clocks say', () => {
    const gm = new Gm();
    const ada = Player.of(gm, 'ada');
    ada.play(sheetStep(ada.campaign).command);
    gm.run(paying('ada', -4, 'the ferry'));
    ada.run(paying('ada', -4, 'ferry'));
    ada.run(paying('ada', -1, 'a pie'));
    gm.scan(ada.show());
    ada.scan(gm.show());
    for (const phone of [gm, ada])
      expect([purse(phone), book(phone).spent / ONE, book(phone).unlisted]).toEqual([-5, 5, 0]);
  });

  test('a purse that both have changed is one line of the review', () => {
    const gm = new Gm();
    const ada = Player.of(gm, 'ada');
    ada.run(paying('ada', -4));
    gm.setOut().run(paying('ada', 16, 'a share'));
    const { proposals } = reviewSheet(gm.campaign, ada.show());
    const said = proposals.flatMap((one) => inWords(gm.campaign, proposals, one)?.change(one.proposed) ?? []);
    expect(said).toEqual(["Ada's Purse 16 → 12"]);
  });

  test('a player sells the loot that they carry', () => {
    const gm = new Gm();
    gm.run((draft) => takeLoot(draft, { id: 'cup', owner: 'ada', what: 'a cup', value: 9 * ONE }));
    const ada = Player.of(gm, 'ada');
    expect(ada.run((draft) => sell(draft, { id: 'cup', many: ONE, price: 8 * ONE }))).toBeNull();
    gm.scan(ada.show());
    expect([entries(gm), lootHeld(gm.campaign)]).toEqual([[[8, 'A cup']], []]);
  });

  test('a secret entry reaches no player', () => {
    const gm = new Gm();
    gm.run(paying('ada', -4, 'a cutpurse', { secret: true }));
    expect(JSON.stringify(gm.show())).not.toContain('cutpurse');
    expect(book(Player.of(gm, 'ada'))).toMatchObject({ entries: [], unlisted: -4 * ONE });
  });

  const NIGHTS = {
    night: { type: 'rest', lodgings: true, board: true, pay: true, force: 'rule' },
    stay: { type: 'stay', days: 2, lodgings: true, board: true, pay: true, force: 'rule' },
  };
  test.each(
    Object.keys(NIGHTS).flatMap((night) => [
      [night, 'before'],
      [night, 'after'],
    ]),
  )('a %s that the party pays for is not paid again by a player who is scanned %s it', (night, when) => {
    const gm = new Gm().set({ purse: true });
    while (!isUnderWay(gm.campaign) || gm.dues.length > 0) gm.play(gm.step.command);
    const ada = Player.of(gm, 'ada');
    expect(ada.run((draft) => nightAtInn(draft, 5 * ONE, true))).toBeNull();
    ada.run(paying('ada', -1, 'a pie'));
    if (when === 'before') expect([gm.scan(ada.show()), purse(gm)]).toEqual([null, -6]);
    gm.play(NIGHTS[night]);
    if (when === 'after') gm.scan(ada.show());
    ada.scan(gm.show());
    expect([purse(gm), purse(ada), book(gm).unlisted, entries(gm, 'stores').length]).toEqual([-1, -1, 0, 1]);
  });
});
