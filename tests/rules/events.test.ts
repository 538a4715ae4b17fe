import { describe, expect, test } from 'vitest';
import { clock } from '../../src/model/party/party';
import { timeOfDay } from '../../src/model/words';
import { dueOf } from '../../src/rules/engine/dues';
import { readLegs } from '../../src/rules/forecast/legList';
import { encounter, playedClock } from '../../src/rules/travel/encounters/encounter';
import { setRoute } from '../../src/rules/travel/route';
import { alongShore } from '../../src/rules/world/terrain';
import { drawn, place } from '../support/maps';
import { atDawn, character, loaded, move, onTheRoad } from '../support/table';

const ON = { settings: { encounters: 'percent' } } as const;
/** Every Encounter Roll hits, and each later die shows this face. */
const hitting = (table, face = 1) =>
  Object.assign(table, { dice: (key, sides) => (sides === 100 && !key.includes(':hit') ? 1 : Math.min(face, sides)) });
const quiet = (table) => Object.assign(table, { dice: loaded(100) });
const met = (table) => {
  const due = dueOf(table.campaign, encounter);
  return [timeOfDay(playedClock(table.campaign)), due.table];
};
const inCamp = (table) => quiet(table).play({ type: 'halt' }, { type: 'makeCamp' });

describe('C8: an encounter has its own hour', () => {
  const atThree = () => inCamp(quiet(onTheRoad([character('ada'), character('bram')], ON)).go('forest', 2));

  test('within its own activity, however long another takes', () => {
    const table = atThree().play({ type: 'activity', activity: 'open', who: ['bram'], minutes: 300 });
    hitting(table, 4).play({ type: 'activity', activity: 'scout', who: ['ada'] });
    expect(met(table)).toEqual(['15:40', 'forest-day']);
    expect(timeOfDay(table.press().lines.at(-1).time)).toBe('15:40');
  });

  test.each([
    [9, '16:30', 'forest-day'],
    [36, '21:00', 'forest-night'],
  ])('anywhere in the open time, which then runs on', (face, time, from) => {
    const table = hitting(atThree(), face).play({ type: 'untilBedtime' });
    expect(met(table)).toEqual([time, from]);
    expect(table.pass(10).press().party).toMatchObject({ awake: 960, phase: 'night' });
  });
});

describe('C8: and its own ground', () => {
  const afloat = () => quiet(onTheRoad(undefined, ON)).go('forest').by('rowboat');
  const byTile = (table, way) => table.go(alongShore(table.campaign, { terrain: 'plains', way }));

  test('a portage in forest draws from Forest, and the river from Water', () => {
    expect([met(byTile(hitting(afloat()), 'portage'))[1], met(byTile(hitting(afloat()), 'boat'))[1]]).toEqual([
      'forest-day',
      'water-day',
    ]);
  });

  test.each(['forest', 'water'])('a camp beside a %s hex is ashore', (terrain) => {
    const table = hitting(inCamp(afloat().go({ terrain, way: 'boat', current: 'with' }))).play({
      type: 'untilBedtime',
    });
    expect(met(table)[1]).toBe('forest-day');
  });

  test('on a World map it is the hex being crossed', () => {
    const table = onTheRoad(undefined, { ruleset: '5e', settings: { scale: 'world', encounters: 'percent' } });
    expect(met(hitting(table).go('mountains'))[1]).toBe('mountains-day');
  });

  test('an unpainted starting hex is asked about', () => {
    const table = place(onTheRoad(undefined, ON), drawn('..', '..'), 0, 0);
    expect([table.journal.includes('Plains'), table.step.command.type]).toEqual([false, 'nameGround']);
    expect(met(table.play({ type: 'nameGround', terrain: 'swamp' }, { type: 'callEncounter' }))[1]).toBe('swamp-day');
  });
});

test('F14: downtime takes its own hours, and a march past eight is then an override', () => {
  const table = onTheRoad(undefined, { ruleset: '5e' }).go('road');
  table
    .play(
      { type: 'editDay', set: { chores: { ada: [{ kind: 'forage' }] } } },
      { type: 'halt' },
      { type: 'downtime', skip: false },
    )
    .roll(1);
  expect(timeOfDay(clock(table.play({ type: 'travelOn' }).party))).toBe('11:00');
  expect(table.go('road', 7).objection(move('road'))).toMatchObject({ level: 'rule', rule: 'F14' });
  expect(timeOfDay(table.sleep().press().party.dawn)).toBe('06:00');
});

describe('a Navigation Check that is due', () => {
  const due = () =>
    onTheRoad([character('ada', { survival: 5, perception: 4 }), character('bram', { survival: 1, perception: -1 })], {
      ruleset: '5e',
    }).go('forest');
  const led = (skill) => {
    const table = due();
    table.play({ type: 'steer', move: { ...table.dues[0].move, skill } });
    return [table.asks(null)[0], table.play({ type: 'steer', leader: 'bram' }).asks(null)[0]].map(
      ({ label, bonus }) => `${label} ${bonus}`,
    );
  };

  test("uses the new leader's own bonus", () => {
    expect(led({ name: 'Perception' })).toEqual(['Perception 4', 'Perception -1']);
    expect(led({ name: 'Nature', bonus: 7 })).toEqual(['Nature 7', 'Survival 1']);
  });

  test('lapses when Navigation is switched off, and the move is made', () => {
    const table = due().set({ navigation: false });
    expect([table.dues, table.party.travelled]).toEqual([[], 240]);
  });
});

test('F8: on a list of legs, every second hex strayed into brings the party one nearer', () => {
  const table = onTheRoad(undefined, { ruleset: '5e' });
  table.rule((draft) =>
    setRoute(draft, { stops: [], path: [], unpainted: 'plains', legs: readLegs(table.campaign, '4 forest'), hours: 8 }),
  );
  const along = () => table.press().answer(1).press().party.along;
  expect([along(), along()]).toEqual([0, 1]);
});

describe('a stay that an encounter stops', () => {
  const stopped = () =>
    quiet(hitting(atDawn(undefined, ON)).play({ type: 'stay', days: 5, lodgings: false, board: true })).press();

  test('is resumed by the primary button, with its board, and written down once', () => {
    const table = stopped();
    expect([table.step.label, /\d days/.test(table.journal)]).toEqual(['Resume the stay · 5 more days', false]);
    expect([table.press().party.day, table.stock('ada.food'), table.lines.at(-1).text]).toEqual([
      6,
      7,
      'The stay in camp lasted 5 days.',
    ]);
  });

  test.each([{ type: 'endStay' }, { ...move('road'), force: 'rule' }])(
    'or ended at its true length, and its board with it',
    (command) => {
      const table = stopped().play(command);
      expect(table.journal).toContain('The stay in camp lasted less than a day, of the 5 planned.');
      expect(
        table
          .until(() => table.party.day === 2)
          .setOut()
          .stock('ada.food'),
      ).toBe(6);
    },
  );
});

test('a skip that an encounter stops is resumed too', () => {
  const table = hitting(onTheRoad(undefined, { ruleset: '5e', settings: { scale: 'world', encounters: 'percent' } }));
  quiet(table.play({ type: 'skipAhead', days: 3, toNextHex: false }))
    .press()
    .press();
  expect([table.party.day, table.lines.at(-1).text]).toEqual([4, 'Skipped ahead 3 days.']);
});

test('a changed shelter or house rule has a line', () => {
  const table = inCamp(onTheRoad())
    .play({ type: 'editDay', set: { sheltered: false } })
    .set({ supplyCheckDc: 8, danger: 'deadly' });
  expect(table.lines.slice(-3).map(({ text, knownTo }) => [text, knownTo])).toEqual([
    ['The camp no longer has shelter.', undefined],
    ["The Supply Check's DC is now 8.", undefined],
    ['The danger is now deadly.', 'gm'],
  ]);
});

test('S5: sleeping early offers the wait', () => {
  expect(inCamp(onTheRoad()).objection({ type: 'rest' }).instead).toEqual({
    label: 'Pass 15 h to bedtime',
    command: { type: 'untilBedtime' },
    rolls: false,
  });
});
