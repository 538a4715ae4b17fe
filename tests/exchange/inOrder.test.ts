import { describe, expect, test } from 'vitest';
import { currentLines, inChapter } from '../../src/model/journal/reading';
import { MILD } from '../../src/rules/day/weather';
import { reviewSheet } from '../../src/rules/exchange/gmSide';
import { leaveTable } from '../../src/rules/exchange/playerSide';
import { Gm, Player } from './phones';

const HEAT = { type: 'weather', pick: { ...MILD, name: 'Heat', extreme: true } } as const;
const REST = { type: 'rest', called: 'full' } as const;
const BREAK = { type: 'activity', activity: 'break', who: ['ada'] } as const;
const save = (dc: number) => ({ type: 'callSave', who: ['ada'], dc }) as const;

function seated(ruleset = 'strain', prepare = (gm: Gm) => gm) {
  const gm = prepare(new Gm(ruleset));
  const ada = Player.of(gm, 'ada');
  /** None of these is a question for the GM. */
  const accept = () => {
    const code = ada.show();
    expect(reviewSheet(gm.campaign, code)).not.toMatchObject({
      proposals: expect.arrayContaining([expect.objectContaining({ conflict: true })]),
    });
    expect(gm.scan(code)).toBeNull();
    return gm;
  };
  const both = (read) => {
    expect(ada.scan(gm.show())).toBeNull();
    return [read(gm), read(ada)];
  };
  return { gm, ada, accept, both };
}

const strain = (phone) => phone.sheet('ada').strain;
const exhaustion = (phone) => phone.sheet('ada').exhausted;

describe("two accounts are joined in the game's order", () => {
  test('a rest clears the Strain that was marked before it', () => {
    const { gm, ada, accept, both } = seated();
    ada.setOut().edit('ada', { strain: 2 }).play(REST);
    gm.setOut().play(REST);
    accept();
    expect(both(strain)).toEqual([0, 0]);
  });

  test("a save that was failed on day 1 is slept off by the GM's day 3", () => {
    const { gm, ada, accept, both } = seated();
    ada.setOut().play(save(13)).answer(8);
    gm.setOut().play(REST).setOut().play(REST).setOut();
    accept();
    expect([both(strain), gm.journal]).toEqual([[0, 0], expect.stringContaining('Ada fails the save')]);
  });

  test('a rest that had nothing to clear clears what the GM marked', () => {
    const { gm, ada, accept, both } = seated();
    ada.setOut().play(REST);
    gm.setOut().edit('ada', { strain: 2 });
    accept().play(REST);
    expect(both(strain)).toEqual([0, 0]);
  });

  test('a typed count lies where it was made, and one tap takes it as made now', () => {
    const { gm, ada } = seated();
    const code = ada
      .setOut()
      .play({ type: 'editItem', id: 'ada.food', set: { amount: 8000 } })
      .show();
    gm.setOut().play(REST).setOut();
    expect(reviewSheet(gm.campaign, code).proposals).toMatchObject([
      { id: 'ada.food', conflict: false, mine: 5000, proposed: 7000, theirs: 8000, marked: { does: 'count' } },
      { id: 'ada.food', field: 'full', proposed: 8000 },
    ]);
    gm.scan(code);
    expect(gm.stock('ada.food')).toBe(7);
    gm.undo().scan(code, { 'items/ada.food/amount': 'theirs' });
    expect(gm.stock('ada.food')).toBe(8);
  });

  test("a player with an empty pack lives on the party's stores, which pay once", () => {
    const { gm, ada, accept, both } = seated('strain', (one) =>
      one.play({ type: 'editItem', id: 'ada.food', set: { owner: 'stores' } }),
    );
    ada.setOut().edit('ada', { strain: 2 }).play(REST);
    expect([strain(ada), ada.journal]).toEqual([0, expect.not.stringMatching(/short|without travel/)]);
    accept().setOut().play(REST);
    expect([gm.stock('ada.food'), both(strain)]).toEqual([6, [0, 0]]);
  });

  test("a 5e save that was called by its DC can lie before the GM's mark, so the GM is asked", () => {
    const { gm, ada } = seated('5e', (one) => one.setOut());
    ada.play(save(15)).answer(2);
    gm.edit('ada', { exhausted: 2 });
    expect(reviewSheet(gm.campaign, ada.show()).proposals.filter(({ conflict }) => conflict)).toMatchObject([
      { field: 'tracks.exhausted', mine: 2, theirs: 3 },
    ]);
  });

  test('working a sheet out again does not pay twice from an item that has left the pack', () => {
    const { gm, ada, accept } = seated('strain', (one) => one.play(HEAT).setOut());
    ada.play(save(13)).answer(8);
    gm.play({ type: 'editItem', id: 'ada.water', set: { owner: 'stores' } }).play({ type: 'weather', pick: MILD });
    expect([accept().stock('ada.water'), gm.sheet('ada').drank.took]).toEqual([6, [['ada.water', 1000]]]);
  });

  test("a meal is charged at the GM's weather", () => {
    const { ada, accept, both } = seated();
    ada.setOut();
    accept().play(HEAT).setOut();
    expect(both((phone) => phone.stock('ada.water'))).toEqual([5, 5]);
  });

  test('a meal comes from where the rations now are', () => {
    const { gm, ada, accept } = seated();
    ada.setOut();
    gm.play({ type: 'editItem', id: 'ada.food', set: { owner: 'stores' } });
    expect(reviewSheet(gm.campaign, ada.show()).leftOut).toEqual([]);
    expect(accept().setOut().stock('ada.food')).toBe(6);
  });

  test('a break that the GM records afterwards is the same break', () => {
    const { ada, accept, both } = seated('strain', (gm) => gm.setOut().edit('ada', { strain: 4 }));
    ada.play(BREAK).answer(2);
    expect(accept().play(BREAK).asks('ada')).toEqual([]);
    expect(both(strain)).toEqual([2, 2]);
  });

  test("a 5e save is not asked for again as the GM's march reaches it", () => {
    const { ada, accept, both } = seated('5e', (gm) => gm.setOut());
    ada.play(save(11)).answer(2);
    expect(accept().march(540, 'warning').dcs('ada')).toEqual([]);
    expect(both(exhaustion)).toEqual([1, 1]);
  });

  test("each hour's Conveyance die counts once, and the GM's stands", () => {
    const { gm, ada, accept, both } = seated('strain', (one) => one.setOut().by('mounted').edit('ada', { strain: 4 }));
    ada.play({ type: 'follow', minutes: 120 }).answer(3).answer(4);
    gm.march(60).answer(1);
    expect(accept().march(60).asks('ada')).toEqual([]);
    expect(both(strain)).toEqual([0, 0]);
  });

  test('two failures that go past the maximum together bring the offer of Exhausted', () => {
    const { gm, ada, accept } = seated('strain', (one) => one.setOut().by('foot').edit('ada', { strain: 3 }));
    ada.play(save(12)).answer(6);
    gm.march(540).answer(6).roll(20);
    expect([strain(accept()), gm.dues]).toMatchObject([4, [{ kind: 'overflow', creature: 'ada' }]]);
    expect(exhaustion(gm.press())).toBe(1);
  });

  test('water that was filled on day 1 is drunk from on day 2', () => {
    const { gm, ada, accept, both } = seated('strain', (one) => one.setOut());
    ada.play({ type: 'fillWater' });
    gm.play({ type: 'fillWater' }, REST).setOut();
    accept();
    expect(both((phone) => phone.stock('ada.water'))).toEqual([6, 6]);
  });

  test('the party pays for a meal that was put down to it a day ahead', () => {
    const { gm, ada, accept } = seated('strain', (one) => one.setOut().give('sack', 'stores', 'food', 5));
    ada.play(REST).press().press().play({ type: 'fedByParty' });
    accept().play(REST).setOut();
    expect([gm.stock('ada.food'), gm.stock('sack')]).toEqual([6, 4]);
  });

  test('exhaustion that both marked is never shown as a sum', () => {
    const { gm, ada, accept, both } = seated('5e');
    ada.edit('ada', { exhausted: 3 }).scan(gm.edit('ada', { exhausted: 3 }).show());
    expect([exhaustion(ada), ada.campaign.player.pending]).toEqual([3, ['ada/exhausted']]);
    accept();
    expect([both(exhaustion), ada.campaign.player.pending]).toEqual([[3, 3], []]);
  });
});

describe("a player's story is theirs", () => {
  const playedAlone = () => Player.solo('wren').setOut().play(REST).setOut();

  test("days played alone are not meals on the table's days", () => {
    const gm = new Gm().setOut();
    gm.scan(playedAlone().show());
    expect(gm.play(REST).setOut().stock('wren.food')).toBe(7 - 2 - 1);
  });

  test('joining, leaving and joining another table keeps every line', () => {
    const wren = playedAlone();
    const before = wren.lines.map(({ text }) => text);
    const gm = new Gm().setOut();
    gm.scan(wren.show());
    wren.scan(gm.show());
    wren.run(leaveTable);
    const other = new Gm();
    other.campaign = { ...other.campaign, about: { ...other.campaign.about, id: 'other' } };
    expect([other.scan(wren.show()), wren.scan(other.setOut().show())]).toEqual([null, null]);
    const chapters = [0, 1, 2].map((chapter) => currentLines(inChapter(wren.lines, chapter)).map(({ text }) => text));
    expect(chapters[0]).toEqual(expect.arrayContaining(before));
    expect(chapters.slice(1).map((lines) => lines.some((text) => text.includes('wren joins')))).toEqual([true, true]);
  });

  test('a roll that only the player made is in both journals, once', () => {
    const { gm, ada, accept, both } = seated('strain', (one) => one.setOut());
    ada.play(save(13)).answer(19);
    accept();
    expect(
      both(({ lines }) => currentLines(lines).filter(({ text }) => text === 'Ada makes the save.').length),
    ).toEqual([1, 1]);
    expect(strain(gm)).toBe(0);
  });

  test('a scan keeps a roll that is due, and can be taken back', () => {
    const { gm, ada } = seated('strain', (one) => one.setOut());
    const before = ada.play(save(13)).campaign;
    const code = gm.edit('ada', { strain: 2 }).show();
    ada.scan(code);
    expect([ada.dcs('ada'), strain(ada)]).toEqual([[13], 2]);
    expect(ada.undo().campaign).toEqual(before);
    expect(ada.scan(code)).toBeNull();
  });
});
