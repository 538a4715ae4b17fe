import { describe, expect, test } from 'vitest';
import { meaningsOf } from '../../src/model/journal/meaning';
import { ONE } from '../../src/model/values';
import { timeOfDay } from '../../src/model/words';
import { hasWoken } from '../../src/rules/day/playerDay';
import { sheetStep } from '../../src/rules/day/sheetStep';
import { reviewSheet } from '../../src/rules/exchange/gmSide';
import { recap } from '../../src/rules/exchange/recap';
import { threadFacts } from '../../src/rules/exchange/threadWords';
import { nightAtInn, pay, readGoods } from '../../src/rules/play/buying';
import { lastNight, restWas, wentWithout } from '../../src/rules/play/yesterday';
import { boardPrice, hasPrices, inPurse } from '../../src/rules/sheets/purse';
import { takesConsumableTag } from '../../src/rules/sheets/stock';
import { marksOn } from '../../src/rules/sheets/tracks';
import { playedClock } from '../../src/rules/travel/encounters/encounter';
import { editing, RULESET_IDS } from '../support/table';
import { Gm, Player } from './phones';

/** Presses the big button of the sheet. */
function press(player: Player, times = 1) {
  for (let n = 0; n < times; n++) player.play(sheetStep(player.campaign).command);
  return player;
}
const purse = (phone, owner = 'ada') => inPurse(phone.campaign, owner) / ONE;

describe('money', () => {
  test('a purchase may run into debt, fills the pack, and reaches the GM with its reason', () => {
    const gm = new Gm().play({ type: 'purse', owner: 'ada', amount: 5 * ONE });
    const ada = Player.of(gm, 'ada');
    const reason = '3 rations, rope';
    expect(ada.run((draft) => pay(draft, { owner: 'ada', amount: -8 * ONE, reason, buys: 'new' }))).toBeNull();
    expect(ada.journal).toContain('Ada pays 8 sp for 3 rations, rope: 3 sp is owed.');
    const counted = gm.play({ type: 'purse', owner: 'bram', amount: ONE }).lines.length;
    gm.scan(ada.show());
    ada.scan(gm.show());
    for (const phone of [gm, ada])
      expect([purse(phone), phone.stock('ada.food'), phone.campaign.items['new.1'].name]).toEqual([-3, 10, 'Rope']);
    expect(meaningsOf(gm.lines.slice(counted), 'payment')).toEqual([
      { kind: 'payment', owner: 'ada', amount: -8 * ONE, reason },
    ]);
    expect(gm.lines.findLast(({ meaning }) => meaning?.kind === 'payment').topic).toBe('supplies');
    ada.run((draft) => pay(draft, { owner: 'ada', amount: 10 * ONE, reason: '' }));
    expect([purse(ada), purse(ada.undo())]).toEqual([7, -3]);
  });

  test('only a purse goes below zero', () => {
    const refusal = new Gm().objection({ type: 'editItem', id: 'ada.food', set: { amount: -ONE } });
    expect(refusal.reason).toContain('An amount cannot be negative.');
  });

  test('goods are read as they are listed', () => {
    expect(readGoods('rope,20 arrows\n1,5 oil; 10-foot pole,').map(({ name, amount }) => [name, amount / ONE])).toEqual(
      [
        ['Rope', 1],
        ['Arrows', 20],
        ['Oil', 1.5],
        ['10-foot pole', 1],
      ],
    );
  });

  test("a night at an inn is at the GM's prices, if there are any, and covers breakfast", () => {
    const gm = new Gm();
    expect([hasPrices(Player.of(gm, 'ada').campaign), gm.show().view.table.settings.prices]).toEqual([
      false,
      undefined,
    ]);
    gm.set({ purse: true, prices: { ...gm.campaign.settings.prices, character: 9 * ONE, animal: 0 } });
    const ada = press(Player.of(gm, 'ada'));
    expect(ada.run((draft) => nightAtInn(draft, boardPrice(draft.scene), true))).toBeNull();
    expect([purse(press(ada)), ada.party.day, ada.stock('ada.food')]).toEqual([-9, 2, 6]);
  });
});

test.each(RULESET_IDS)('%s: a named bonus is rolled, and reaches the GM', (ruleset) => {
  const gm = new Gm(ruleset);
  const [{ id }] = Object.values(gm.campaign.creatures);
  const bonuses = [{ name: 'Stealth', bonus: 5, save: false }];
  const player = Player.of(gm, id).edit(id, { bonuses });
  player.play({ type: 'callCheck', who: [id], skill: 'otherCheck', name: 'Stealth' }).answer(11);
  gm.scan(player.show());
  expect([gm.journal.includes("'s Stealth: 16."), gm.sheet(id).bonuses]).toEqual([true, bonuses]);
  gm.play({ type: 'callCheck', who: [id], skill: 'otherCheck', name: 'stealth', dc: 10 });
  expect(gm.asks(id).map(({ bonus }) => bonus)).toEqual([5]);
});

test('resting and eating are two changes, and after the rest it is the next morning', () => {
  const ada = press(Player.of(new Gm().setOut(), 'ada'));
  expect([hasWoken(ada.campaign), timeOfDay(playedClock(ada.campaign))]).toEqual([true, '06:00']);
  expect([hasWoken(press(ada).campaign), ada.party.day, ada.show().changes.length]).toEqual([false, 2, 2]);
});

test("the Consumable tag is for a character's food and water, under rules that have Supply Checks", () => {
  const offered = (ruleset, set) => {
    const { campaign } = Player.solo('wren', ruleset);
    return takesConsumableTag(campaign, { ...campaign.items['wren.food'], consumable: false, ...set });
  };
  expect([offered('strain', {}), offered('strain', { kind: 'water' })]).toEqual([true, true]);
  expect([offered('strain', { kind: 'gear' }), offered('strain', { owner: 'stores' }), offered('5e', {})]).toEqual([
    false,
    false,
    false,
  ]);
});

test.each(RULESET_IDS)('%s: a save called at DC 14 names no hour that was not marched', (ruleset) => {
  for (const outcome of ['failure', 'success'] as const) {
    const wren = press(Player.solo('wren', ruleset)).play({ type: 'callSave', who: ['wren'], dc: 14 });
    const { text, roll } = wren.answer({ by: 'outcome', outcome }).lines.findLast((line) => line.roll);
    expect(text).toContain('the save at DC 14');
    expect(`${text} ${roll.label}`).not.toMatch(/hour/i);
  }
});

const HP = { id: 'own-hp', name: 'Hit points', maximum: 140, restores: 'all' };
const NUMBERS = [
  HP,
  { id: 'own-luck', name: 'Luck', maximum: 9, restores: 3 },
  { id: 'own-arrows', name: 'Arrows', maximum: 20, restores: 0 },
];
const numbered = (phone, id = 'ada') =>
  phone.edit(id, { numbers: NUMBERS, tracks: { 'own-hp': 120, 'own-arrows': 4 } });
const numbers = (phone, id = 'ada') => NUMBERS.map((number) => phone.sheet(id)[number.id] ?? 0);

describe("a sheet's own numbers", () => {
  test.each(RULESET_IDS)('%s: a rest restores them upwards, and Undo takes that back', (ruleset) => {
    const wren = press(numbered(Player.solo('wren', ruleset), 'wren'), 2);
    expect(wren.journal).toContain('wren recovers 20 Hit points and 3 Luck.');
    expect(marksOn(wren.campaign, wren.sheet('wren'))).toEqual([]);
    expect([numbers(wren, 'wren'), numbers(wren.undo(), 'wren')]).toEqual([
      [140, 3, 4],
      [120, 0, 4],
    ]);
  });

  test('the rests of a GM who had not heard of them act on them, and the journal names them', () => {
    const gm = new Gm().setOut();
    const ada = numbered(Player.of(gm, 'ada'));
    gm.sleep().setOut().sleep().scan(ada.show());
    ada.scan(gm.show());
    expect([numbers(gm), numbers(ada)]).toEqual([
      [140, 6, 4],
      [140, 6, 4],
    ]);
    expect(gm.journal).toContain("Ada's Hit points 0 → 140");
    expect(gm.journal).not.toMatch(/own-|NaN|null/);
  });

  test.each([{ numbers: [HP] }, { bonuses: [{ name: 'Stealth', bonus: 3, save: false }] }])(
    'the first that a player adds are taken without a question: %j',
    (set) => {
      const gm = new Gm();
      const code = Player.of(gm, 'ada').edit('ada', set).show();
      expect(reviewSheet(gm.campaign, code).proposals.map(({ conflict }) => conflict)).toEqual([false]);
    },
  );

  test('keep within their maximum, and go with their value when they are removed', () => {
    const gm = numbered(new Gm()).edit('ada', { numbers: [{ ...HP, maximum: 100 }] });
    expect(gm.sheet('ada').tracks).toEqual({ 'own-hp': 100 });
    expect(gm.objection(editing('ada', { exhausted: 100 })).reason).toContain('from 0 to 99');
  });
});

describe('putting yesterday right', () => {
  /** Ada slept off Strain 4, and today has eaten and gained 1. */
  function nextDay() {
    const gm = numbered(new Gm().setOut().edit('ada', { strain: 4 }));
    const ada = press(Player.of(gm, 'ada'), 2);
    ada.play({ type: 'callSave', who: ['ada'], dc: 13 }).answer({ by: 'outcome', outcome: 'failure' });
    return { gm, ada };
  }
  const state = (phone) => [
    phone.sheet('ada').strain,
    numbers(phone)[0],
    phone.stock('ada.food'),
    phone.sheet('ada').daysHungry,
  ];

  test('a rest that was halved reaches the GM, and today stands', () => {
    const { gm, ada } = nextDay();
    expect(state(ada)).toEqual([1, 140, 5, 0]);
    ada.run((draft) => restWas(draft, false));
    gm.sleep().setOut().scan(ada.show());
    expect([state(ada), state(gm)]).toEqual([
      [3, 130, 5, 0],
      [3, 130, 5, 0],
    ]);
    ada.run((draft) => restWas(draft, true));
    expect(state(ada)).toEqual([1, 140, 5, 0]);
  });

  test('a GM who had halved it already is not corrected again', () => {
    const { gm, ada } = nextDay();
    ada.run((draft) => restWas(draft, false));
    gm.play({ type: 'rest', called: 'halved' }).setOut().scan(ada.show());
    expect(state(gm)).toEqual([3, 130, 5, 0]);
  });

  test('a meal that was not eaten comes back, once, and takes the rest with it', () => {
    const { gm, ada } = nextDay();
    ada.run((draft) => wentWithout(draft, 'ada', 'food'));
    expect(ada.run((draft) => wentWithout(draft, 'ada', 'food'))).toContain('already');
    expect(ada.journal).toContain("Ada's Strain 1 → 4 (and 1 past the maximum)");
    gm.sleep().setOut().scan(ada.show());
    expect([state(ada), state(gm)]).toEqual([
      [4, 120, 6, 1],
      [4, 120, 6, 1],
    ]);
    ada.scan(gm.show());
    expect([state(ada), lastNight(ada.campaign)]).toEqual([[4, 120, 6, 1], null]);
  });
});

test('the recap of a player on their own gives their hours, and no place that they never named', () => {
  const wren = press(press(Player.solo('wren')).play({ type: 'follow', minutes: 360 }));
  const { story, rows } = recap(wren.campaign, 1, 1, [{ day: 1, lines: wren.lines }], []);
  expect([story, rows[0].entries[0]]).toEqual(['The party travelled 6 h.', expect.stringMatching(/^Food for/)]);
});

test('a countdown is a day nearer as soon as a player has woken', () => {
  const thread = { id: 'fair', order: 0, name: 'The fair', day: 3, every: null, creature: null };
  const wren = press(Player.solo('wren'), 2);
  expect([hasWoken(wren.campaign), threadFacts(wren.campaign, thread)]).toEqual([true, 'Countdown · tomorrow']);
});
