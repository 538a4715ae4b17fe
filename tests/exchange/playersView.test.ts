import { describe, expect, test } from 'vitest';
import { clock } from '../../src/model/party/party';
import { PRINTED } from '../../src/model/world/ownNumbers';
import { loaded } from '../support/table';
import { Gm, Player, viewOf } from './phones';

const shownTime = (gm: Gm) => {
  const { now, party } = viewOf(gm).table;
  return now ?? clock(party);
};

describe("the players' clock", () => {
  function withCheckAt(hour: number) {
    const gm = new Gm().setOut().set({ encounters: 'percent', encounterHours: [hour * 60] });
    gm.dice = loaded(1);
    return gm;
  }

  test('stands at a set-hour encounter in the middle of a move, and then goes on', () => {
    const gm = withCheckAt(9).march(240);
    expect([gm.dues[0].kind, shownTime(gm)]).toEqual(['encounter', 9 * 60]);
    expect(shownTime(gm.press())).toBe(gm.party.dawn + 240);
  });

  test.each([18, 26])('stands at the set hour %i of the evening or the night', (hour) => {
    const gm = withCheckAt(hour % 24).play({ type: 'halt' });
    expect(shownTime(gm.until(() => gm.dues[0]?.kind === 'encounter'))).toBe(hour * 60);
    expect(shownTime(gm.play({ type: 'encounter', choice: 'run', ending: 'fled' }))).toBe(hour * 60);
  });

  test('does not give away an encounter that is kept from them', () => {
    const gm = withCheckAt(9).march(240).play({ type: 'encounterTelling', kept: true });
    expect(shownTime(gm)).toBe(gm.party.dawn + 240);
  });
});

describe("a creature's notes", () => {
  test("travel only from the players' field, and the GM's outlast an exchange", () => {
    const gm = new Gm().edit('ada', { gmNotes: 'A changeling', notes: 'Afraid of owls' });
    expect(JSON.stringify(gm.show())).not.toContain('changeling');
    const player = Player.of(gm, 'ada');
    expect(player.sheet('ada').notes).toBe('Afraid of owls');
    expect(gm.scan(player.edit('ada', { notes: 'Likes owls' }).show())).toBeNull();
    expect(gm.sheet('ada')).toMatchObject({ gmNotes: 'A changeling', notes: 'Likes owls' });
  });

  test("of the GM's cannot be changed or drawn out by a sheet code", () => {
    const gm = new Gm().edit('ada', { gmNotes: 'A changeling' });
    gm.scan(Player.of(gm, 'ada').edit('ada', { gmNotes: 'x', level: 4 }).show());
    expect(gm.sheet('ada')).toMatchObject({ gmNotes: 'A changeling', level: 4 });
    expect(JSON.stringify(gm.show())).not.toContain('changeling');
  });
});

test("a terrain of the GM's own travels once the party has seen it", () => {
  const value = { id: 'blight', order: 0, name: 'Blight', travelsAs: 'plains' } as const;
  const gm = new Gm().setOut().play({ type: 'putListed', in: 'terrains', value });
  gm.set({ numbers: { ...PRINTED, minutes: { blight: 90, road: 30 } } });
  expect(JSON.stringify(gm.show())).not.toMatch(/blight/i);
  const { terrains, settings } = gm.go('blight').show().view.table;
  expect([terrains.at(-1).name, settings.numbers.minutes]).toEqual(['Blight', { blight: 90, road: 30 }]);
});
