import { describe, expect, test } from 'vitest';
import { readCode } from '../../src/formats/codes';
import { currentLines } from '../../src/model/journal/reading';
import { MILD } from '../../src/rules/day/weather';
import { reviewSheet } from '../../src/rules/exchange/gmSide';
import { horse } from '../support/table';
import { Gm, Player } from './phones';

function seated() {
  const gm = new Gm();
  return { gm, ada: Player.of(gm, 'ada') };
}

describe('a player on their own', () => {
  test('follows a Strain day as the GM calls it', () => {
    const me = Player.solo('wren').play({
      type: 'join',
      creature: horse('pony', { owner: 'wren', keep: 'fed' }),
      items: [],
    });
    me.edit('wren', { strain: 4 })
      .play({ type: 'weather', pick: { ...MILD, extreme: true } })
      .press();
    expect(
      me
        .play({ type: 'follow', minutes: 180 })
        .asks('wren')
        .map(({ die }) => die),
    ).toEqual([4, 4, 4]);
    expect(me.roll(1).by('foot').play({ type: 'follow', minutes: 360 }).dcs('wren')).toEqual([10]);
    me.roll(5).play({ type: 'rest', called: 'halved' });
    expect([me.stock('wren.water'), me.sheet('wren').strain, me.sheet('pony').strain, me.party.phase]).toEqual([
      5,
      1,
      0,
      'account',
    ]);
  });

  test.each(['strain', '5e'])('can save, be fed and set the day with no travel (%s)', (ruleset) => {
    const me = Player.solo('wren', ruleset)
      .play({ type: 'setDay', day: 9 }, { type: 'fedByParty' }, { type: 'callSave', who: ['wren'], dc: 13 })
      .answer(8);
    const { strain, exhausted } = me.sheet('wren');
    expect([strain + exhausted, me.until(() => me.party.day === 10).stock('wren.food')]).toEqual([1, 7]);
  });
});

describe('between phones', () => {
  test('a player gets their own creatures, the party and the journal', () => {
    const { gm, ada } = seated();
    ada.scan(gm.setOut().go('road').show());
    ada.scan(gm.go('hills').show());
    expect(Object.keys(ada.campaign.creatures)).toEqual(['ada', 'thistle']);
    expect(ada.campaign.player.table.creatures).toHaveLength(8);
    expect(currentLines(ada.lines).map(({ text }) => text)).toEqual(
      gm.lines.filter(({ knownTo }) => !knownTo).map(({ text }) => text),
    );
  });

  test('breakfast is eaten once, whoever records it first', () => {
    const first = seated();
    first.gm.scan(first.ada.setOut().show());
    const both = seated();
    both.gm.setOut().scan(both.ada.setOut().show());
    expect([first.gm.setOut().stock('ada.food'), first.gm.stock('bram.food'), both.gm.stock('ada.food')]).toEqual([
      6, 6, 6,
    ]);
  });

  test("the GM's wizard skips a save that it has accepted, and its own result stands", () => {
    const { gm, ada } = seated();
    gm.setOut().march(540).answer(20);
    ada
      .play({ type: 'callSave', who: ['thistle'], dc: 10 })
      .answer(2)
      .play({ type: 'callSave', who: ['thistle'], dc: 12 })
      .answer(4);
    gm.roll(20).scan(ada.show());
    expect([gm.sheet('thistle').strain, gm.march(60).dcs('thistle'), gm.dcs('anvil')]).toEqual([1, [], [12]]);
  });

  test.each([
    [{}, 2],
    [{ 'creatures/ada/tracks.strain': 'mine' }, 1],
    [{ 'creatures/ada/tracks.strain': 'both' }, 3],
  ])('a conflict settled with %o', (chosen, strain) => {
    const { gm, ada } = seated();
    gm.edit('ada', { strain: 1 }).scan(ada.edit('ada', { strain: 2 }).show(), chosen);
    ada.scan(gm.show());
    expect([gm.sheet('ada').strain, ada.sheet('ada').strain, ada.campaign.player.unread]).toEqual([strain, strain, []]);
  });

  test('the same change made on both phones counts once', () => {
    const { gm, ada } = seated();
    const review = reviewSheet(gm.edit('ada', { strain: 1 }).campaign, ada.edit('ada', { strain: 1 }).show());
    expect(review).toMatchObject({ claim: 'first', proposals: [], alreadyHad: 1 });
  });

  test('an unread change survives a scan, as pending', () => {
    const { gm, ada } = seated();
    ada.edit('ada', { exhausted: 1 }).scan(gm.setOut().show());
    expect([ada.sheet('ada').exhausted, ada.stock('ada.food'), ada.campaign.player.unread.length]).toEqual([1, 6, 1]);
  });

  test('undoing what was handed over takes it back', () => {
    const { gm, ada } = seated();
    gm.scan(ada.setOut().show());
    gm.scan(ada.undo().show());
    expect([gm.stock('ada.food'), gm.setOut().stock('ada.food')]).toEqual([7, 6]);
  });

  test("when the GM undoes an accept, the player's changes come again", () => {
    const { gm, ada } = seated();
    gm.scan(ada.edit('ada', { strain: 2 }).show());
    ada.scan(gm.show());
    expect(gm.undo().scan(ada.edit('ada', { level: 4 }).show())).toMatch(/undone/);
    ada.scan(gm.show());
    gm.scan(ada.show());
    expect(gm.sheet('ada')).toMatchObject({ strain: 2, level: 4 });
  });

  test('being fed by the party charges the party, once', () => {
    const { gm, ada } = seated();
    gm.give('sack', 'stores', 'food', 5).scan(ada.play({ type: 'fedByParty' }).show());
    expect([gm.setOut().stock('ada.food'), gm.stock('sack')]).toEqual([7, 4]);
  });

  test('a new character is brought to the table', () => {
    const [gm, wren] = [new Gm(), Player.solo('wren').setOut()];
    expect(gm.scan(wren.show())).toBeNull();
    wren.scan(gm.setOut().show());
    expect([gm.stock('wren.food'), wren.campaign.about.id]).toEqual([6, 'test']);
    expect(wren.sheetsOf('wren')).toEqual(gm.sheetsOf('wren'));
  });

  test("a sheet code changes only the player's own creatures", () => {
    const { gm, ada } = seated();
    const code = ada.edit('ada', { strain: 1 }).show();
    const byHand = { at: 10_000, byHand: true, was: {} };
    code.changes[0].deeds.push(
      { ...byHand, does: 'mark', sheet: 'bram', track: 'strain', was: 0, to: 3 },
      { ...byHand, does: 'edit', sheet: 'anvil', set: { owner: 'ada' } },
      { ...byHand, does: 'editItem', sheet: 'ada', item: 'bram.food', set: { owner: 'ada' } },
      { ...byHand, does: 'discard', sheet: 'ada', item: 'tam.food' },
      { ...byHand, does: 'pour', sheet: 'ada', item: 'ada.food', source: 'tam.food' },
      { ...byHand, does: 'join', sheet: 'tam', creature: { ...gm.campaign.creatures.tam, owner: 'ada' }, items: [] },
    );
    const others = () => ['bram', 'tam'].map((id) => gm.sheetsOf(id));
    const before = others();
    expect(reviewSheet(gm.campaign, code)).toMatchObject({ leftOut: ['Bram', 'Anvil', 'Rations', 'Tam'] });
    gm.scan(code);
    expect([gm.sheet('ada').strain, others()]).toEqual([1, before]);
  });

  test('repeated, stale, damaged and foreign codes are named, and change nothing', () => {
    const { gm, ada } = seated();
    const [older, newer, sheet] = [gm.show(), gm.show(), ada.edit('ada', { strain: 1 }).show()];
    const damaged = structuredClone(sheet);
    damaged.changes[0].deeds[0].to = 'lots';
    expect(readCode(damaged, 'sheet')).toMatch(/damaged/);
    expect([ada.scan(newer), gm.scan(sheet)]).toEqual([null, null]);
    const before = [gm.campaign, ada.campaign];
    expect(ada.scan(newer)).toMatch(/already/);
    expect(ada.scan(older)).toMatch(/older/);
    expect(gm.scan(sheet)).toMatch(/Nothing new/);
    expect(gm.scan({ ...sheet, campaign: 'other' })).toMatch(/another campaign/);
    expect(gm.scan(Player.solo('wren', '5e').show())).toMatch(/5e rules/);
    newer.view.table.campaign.id = 'other';
    expect(ada.scan(newer)).toMatch(/another campaign/);
    expect([gm.campaign, ada.campaign]).toEqual(before);
  });

  test("a restored player's old changes count once, and the new phone is a rival claim", () => {
    const { gm, ada } = seated();
    gm.scan(ada.edit('ada', { strain: 1 }).show());
    const code = ada.restored().edit('ada', { strain: 2 }).show();
    expect(reviewSheet(gm.campaign, code)).toMatchObject({
      claim: 'rival',
      proposals: [{ conflict: false, proposed: 2 }],
    });
  });

  test('a character whom the GM removes stays on the phone', () => {
    const { gm, ada } = seated();
    ada.scan(gm.play({ type: 'remove', in: 'creatures', id: 'ada' }).show());
    expect(ada.stock('ada.food')).toBe(7);
  });
});
