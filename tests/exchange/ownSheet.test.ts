import { describe, expect, test } from 'vitest';
import { meaningsOf } from '../../src/model/journal/meaning';
import { ONE } from '../../src/model/values';
import { timeOfDay } from '../../src/model/words';
import { hasWoken } from '../../src/rules/day/playerDay';
import { sheetStep } from '../../src/rules/day/sheetStep';
import { nightAtInn, pay, readGoods } from '../../src/rules/play/buying';
import { boardPrice, hasPrices, inPurse } from '../../src/rules/sheets/purse';
import { takesConsumableTag } from '../../src/rules/sheets/stock';
import { playedClock } from '../../src/rules/travel/encounters/encounter';
import { RULESET_IDS } from '../support/table';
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
    gm.play({ type: 'purse', owner: 'bram', amount: ONE }).scan(ada.show());
    ada.scan(gm.show());
    for (const phone of [gm, ada])
      expect([purse(phone), phone.stock('ada.food'), phone.campaign.items['new.1'].name]).toEqual([-3, 10, 'Rope']);
    expect(meaningsOf(gm.lines, 'payment')).toEqual([{ kind: 'payment', owner: 'ada', amount: -8 * ONE, reason }]);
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

test.each(['strain'])('%s: a save called at DC 14 names no hour that was not marched', (ruleset) => {
  for (const outcome of ['failure', 'success'] as const) {
    const wren = press(Player.solo('wren', ruleset)).play({ type: 'callSave', who: ['wren'], dc: 14 });
    const { text, roll } = wren.answer({ by: 'outcome', outcome }).lines.findLast((line) => line.roll);
    expect(text).toContain('the save at DC 14');
    expect(`${text} ${roll.label}`).not.toMatch(/hour/i);
  }
});
