import { describe, expect, test } from 'vitest';
import { Gm, Player } from './phones';

// What a player's phone does before it has heard of something that the GM did.

function seated(ruleset = 'strain') {
  const gm = new Gm(ruleset);
  return { gm, ada: Player.of(gm, 'ada') };
}

function days(phone: Gm | Player, many: number) {
  for (let day = 0; day < many; day++) phone.setOut().play({ type: 'rest', called: 'full', force: 'rule' });
}

describe('a horse that the GM has left behind', () => {
  const leave = { type: 'leave', ids: ['thistle'], force: 'rule' } as const;

  test.each(['before', 'after'])('eats nothing from its pack, with the code scanned %s the leaving', (when) => {
    const { gm, ada } = seated();
    days(ada, 3);
    if (when === 'before') gm.scan(ada.show());
    gm.setOut().play(leave);
    days(gm, 3);
    if (when === 'after') gm.scan(ada.show());
    expect([gm.stock('thistle.food'), gm.stock('ada.food')]).toEqual([60, 4]);
  });

  test('fails no save on the march', () => {
    const { gm, ada } = seated();
    gm.setOut().play(leave).march(540).roll(19);
    gm.scan(ada.setOut().play({ type: 'follow', minutes: 540 }).roll(2).show());
    expect(gm.sheet('thistle')).toMatchObject({ strain: 0, exhausted: 0 });
    expect(gm.journal).not.toMatch(/Thistle.*hour 9/);
  });
});

describe('when the GM sets the day back', () => {
  const back = { type: 'setDay', day: 1, force: 'rule' } as const;
  const mark = (ada: Player) =>
    ada.edit('ada', { strain: 2 }).play({ type: 'editItem', id: 'ada.food', set: { amount: 5000 } });

  test('later meals and rests act on what was marked before', () => {
    const { gm, ada } = seated();
    days(gm, 3);
    ada.scan(gm.show());
    mark(ada.setOut());
    days(gm.setOut().play(back), 1);
    gm.scan(ada.show());
    days(gm, 1);
    expect([gm.sheet('ada').strain, gm.stock('ada.food'), gm.stock('ada.water')]).toEqual([0, 3, 1]);
  });

  test('what is marked afterwards stands', () => {
    const { gm, ada } = seated();
    days(gm, 3);
    days(gm.play(back), 1);
    ada.scan(gm.setOut().show());
    gm.scan(mark(ada).show());
    expect([gm.sheet('ada').strain, gm.stock('ada.food')]).toEqual([2, 5]);
  });
});

test("a dead character is dead on their player's phone too, and is not brought back", () => {
  const { gm, ada } = seated('5e');
  ada.scan(gm.edit('ada', { exhausted: 6 }).play({ type: 'takeOut', id: 'ada' }).show());
  expect(ada.sheet('ada')).toMatchObject({ exhausted: 6, status: 'lost' });
  expect([ada.campaign.items['ada.food'], ada.show().changes]).toEqual([undefined, []]);
});
