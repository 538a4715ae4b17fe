import { describe, expect, test } from 'vitest';
import { describe as inWords, sinceMarked } from '../../src/rules/exchange/describe';
import { reviewSheet } from '../../src/rules/exchange/gmSide';
import { Gm, Player } from './phones';

const REST = { type: 'rest', called: 'full' } as const;
const step = (id: string, amount: number) => ({ type: 'editItem', id, set: { amount }, isStep: true }) as const;

function seated(ruleset = 'strain', prepare = (gm: Gm) => gm) {
  const gm = prepare(new Gm(ruleset).setOut());
  return { gm, ada: Player.of(gm, 'ada') };
}

const questions = (gm: Gm, ada: Player) => reviewSheet(gm.campaign, ada.show()).proposals.filter((one) => one.conflict);

describe('a mark lies where it was made', () => {
  function pocketed() {
    const { gm, ada } = seated();
    ada.edit('ada', { strain: 2 });
    return { gm: gm.play(REST).setOut().play(REST).setOut(), ada };
  }

  test('so two rests clear it, and the review says why', () => {
    const { gm, ada } = pocketed();
    const { proposals } = reviewSheet(gm.campaign, ada.show());
    expect(proposals.map((one) => sinceMarked(gm.campaign, 'Ada', one, inWords(gm.campaign, proposals, one)))).toEqual([
      "Ada set Ada's Strain to 2 on day 1; 2 nights' rest have cleared it.",
    ]);
    gm.scan(ada.show());
    expect(gm.sheet('ada').strain).toBe(0);
  });

  test('unless the GM takes it as made now, and then the player can still undo it', () => {
    const { gm, ada } = pocketed();
    gm.scan(ada.show(), { 'creatures/ada/tracks.strain': 'theirs' });
    expect(gm.sheet('ada').strain).toBe(2);
    gm.scan(ada.undo().show());
    expect(gm.sheet('ada').strain).toBe(0);
  });
});

describe('a step is a difference', () => {
  test("so it is one less than the GM's count, with no question", () => {
    const { gm, ada } = seated();
    ada.play(step('ada.food', 5000));
    gm.play(REST).setOut().play(REST).setOut().play(REST).setOut();
    expect([gm.stock('ada.food'), questions(gm, ada), gm.scan(ada.show()), gm.stock('ada.food')]).toEqual([
      3,
      [],
      null,
      2,
    ]);
  });

  test('so a ration that the GM adds feeds someone whom a later scan shows to have had none', () => {
    const { gm, ada } = seated();
    ada.play({ type: 'editItem', id: 'ada.food', set: { amount: 0 } });
    gm.play(REST).setOut().edit('ada', { strain: 2 });
    gm.play(step('ada.food', 6000), REST).scan(ada.show());
    expect([gm.stock('ada.food'), gm.sheet('ada').strain]).toEqual([0, 0]);
  });

  test('and the same step on both phones counts once', () => {
    const { gm, ada } = seated();
    gm.play(step('ada.food', 5000)).scan(ada.play(step('ada.food', 5000), step('ada.food', 4000)).show());
    expect(gm.stock('ada.food')).toBe(4);
  });
});

describe("the GM's account of some hours stands, however the player cut them", () => {
  const failTwice = (ada: Player) =>
    ada.play({ type: 'follow', minutes: 540 }).answer(2).play({ type: 'follow', minutes: 60 }).answer(2);

  test('when the GM has played them', () => {
    const { gm, ada } = seated('5e');
    gm.march(480).march(120, 'warning').answer(2).roll(20).scan(failTwice(ada).show());
    expect([gm.sheet('ada').exhausted, gm.journal.match(/Ada fails/g)]).toEqual([1, ['Ada fails']]);
  });

  test('and when the GM plays them afterwards', () => {
    const { gm, ada } = seated('5e');
    gm.scan(failTwice(ada).show());
    expect([gm.march(480).march(120, 'warning').dcs('ada'), gm.sheet('ada').exhausted]).toEqual([[], 1]);
  });
});

test.each(['break', 'forage'])('a phone that has scanned the %s asks whether this is another', (activity) => {
  const command = { type: 'activity', activity, who: ['ada'] } as const;
  const { ada } = seated('strain', (gm) =>
    gm
      .edit('ada', { strain: 4 })
      .play(command)
      .answer(activity === 'break' ? 1 : 15),
  );
  expect(ada.objection(command)).toMatchObject({
    level: 'warning',
    reason: expect.stringContaining('already recorded'),
  });
  expect(ada.play({ type: 'follow', minutes: 60 }).roll(1).objection(command)).toBeNull();
});

test('a purchase that both phones record is paid for once', () => {
  const { gm, ada } = seated('strain', (one) =>
    one.set({ purse: true }).play(...['stores', 'ada'].map((owner) => ({ type: 'purse', owner, amount: 100_000 }))),
  );
  const restock = { type: 'restock', days: 7, water: false, pay: true } as const;
  const paid = gm.play(restock).stock('stores.purse');
  gm.scan(ada.play(restock).show());
  expect(['stores.purse', 'ada.purse', 'ada.food'].map((item) => gm.stock(item))).toEqual([paid, 100, 7]);
});

describe('days line up by where each phone is in its day', () => {
  const SAVE = { type: 'callSave', who: ['wren'], dc: 10 } as const;
  /** The points of two days, each reached from the one before. */
  const POINTS = [
    (phone) => phone,
    (phone) => phone.setOut(),
    (phone) => phone.play({ type: 'follow', minutes: 120 }),
    (phone) => phone.play(REST),
    (phone) => phone.play({ type: 'newDay', roll: false }),
    (phone) => phone.setOut(),
  ];
  const pairs = POINTS.flatMap((_, own) => POINTS.map((_, table) => [own, table])).filter(
    ([own, table]) => (own < 4 && table < 4 && Math.abs(own - table) < 2) || (own >= 3 && table >= 3),
  );

  test.each(pairs)('a newcomer at point %i joins a table at point %i, and eats once a day', (own, table) => {
    const reach = (phone, from: number, to: number) => POINTS.slice(from, to + 1).reduce((so, next) => next(so), phone);
    const wren = reach(Player.solo('wren').play({ type: 'setDay', day: 9 }), 0, own);
    const gm = reach(new Gm(), 0, table);
    gm.scan(wren.show());
    expect(reach(gm, table + 1, 5).stock('wren.food')).toBe(7 - 2);
  });

  test("yesterday's save is not today's", () => {
    const wren = Player.solo('wren').setOut().play(SAVE).answer(5).play(REST);
    const gm = new Gm().setOut().play(REST, { type: 'newDay', roll: false });
    gm.scan(wren.show());
    expect(gm.setOut().by('foot').march(540).dcs('wren')).toEqual([10]);
  });
});
