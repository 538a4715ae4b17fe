import { describe, expect, test } from 'vitest';
import { placeTag } from '../../src/model/campaign';
import { forPlayers } from '../../src/model/map/hexKey';
import { hexesOf } from '../../src/model/map/knownMap';
import { primaryStep } from '../../src/rules/day/together';
import { MILD } from '../../src/rules/day/weather';
import { publicLines, publicTable } from '../../src/rules/exchange/playersView';
import { recap, recapText } from '../../src/rules/exchange/recap';
import { naturalsThatMatter } from '../../src/rules/rolls/rolls';
import { writePlace } from '../../src/rules/travel/map/writePlace';
import { DETAIL_TABLES } from '../../src/rules/world/details';
import { tellParts } from '../../src/rules/world/telling';
import { visitsHere } from '../../src/rules/world/visits';
import { at, drawn, place, stepTo } from '../support/maps';
import { atDawn, character, horse, loaded, onTheRoad } from '../support/table';

const pressed = (table) => table.play(primaryStep(table.campaign).command);
const told = (table) =>
  publicLines(table.lines)
    .map(({ text }) => text)
    .join('\n');
const keyKnown = (table, hex) => hexesOf(publicTable(table.campaign).maps[0]).find((known) => known.hex === hex)?.key;

describe('steps run together', () => {
  test.each([
    ['strain', ['travel', 'travel', 'free', 'account', 'travel']],
    ['5e', ['travel', 'travel', 'downtime', 'account', 'travel']],
  ])('under %s, and end as they would one by one', (ruleset, phases) => {
    const [together, singly] = [1, 2].map(() => atDawn(undefined, { ruleset }));
    expect(phases.map(() => pressed(together).party.phase)).toEqual(phases);
    while (singly.party.day < 2 || singly.party.phase !== 'travel') singly.play(singly.step.command);
    expect([together.campaign, together.journal]).toEqual([singly.campaign, singly.journal]);
  });

  test('but stop for a shortage, for animals in extreme weather, and for a camp that costs Strain', () => {
    expect(pressed(atDawn(undefined, { days: 0 })).party.phase).toBe('supplies');
    const heat = { type: 'weather', pick: { ...MILD, extreme: true }, onward: true };
    expect(atDawn([character('ada'), horse('dun')]).play(heat).party.phase).toBe('supplies');
    expect(atDawn().play(heat).party.phase).toBe('travel');
    expect(onTheRoad().pass(930).play({ type: 'halt', onward: true }).party.phase).toBe('camp');
  });
});

describe('called totals', () => {
  const marching = (set) => onTheRoad([character('ada', set)]).march(540);

  test.each([
    [9, undefined, 1, 0],
    [10, undefined, 0, 0],
    [0, undefined, 0, 1],
    [9, 1, 0, 1],
    [10, 1, 1, 0],
    [20, 1, 0, 0],
    [9, 20, 0, 0],
  ])('%i against DC 10, natural %s, gives %i Strain and %i Exhausted', (total, natural, strain, exhausted) => {
    expect(marching({ save: 5 }).answer({ by: 'total', total, natural }).sheet('ada')).toMatchObject({
      strain,
      exhausted,
    });
  });

  test('a natural is asked about only where it changes the result', () => {
    const matter = (table, total) => naturalsThatMatter(table.campaign, table.dues[0], table.asks('ada')[0], total);
    expect([0, 5, 12, 20].map((total) => matter(marching({}), total))).toEqual([[20], [1, 20], [1], []]);
    expect(matter(onTheRoad(undefined, { ruleset: '5e' }).march(540, 'rule'), 5)).toEqual([]);
  });

  test("the app adds the weather to a navigator's total, and forages by it", () => {
    const fog = onTheRoad([character('ada', { survival: 5 })], { ruleset: '5e' });
    fog
      .play({ type: 'weather', pick: { ...MILD, modifier: -2 } })
      .go('forest')
      .answer({ by: 'total', total: 16 });
    expect(fog.dues[0].kind).toBe('lost');
    const forager = onTheRoad([character('ada', { survival: 9 })]).play({
      type: 'activity',
      activity: 'forage',
      who: ['ada'],
    });
    expect(forager.answer({ by: 'total', total: 15 }).journal).toContain('ada forages 2 lb');
  });

  test('a bonus that nobody entered is not rolled at +0 unasked, until 0 is entered', () => {
    const table = onTheRoad([character('ada', { blank: ['save'] }), character('bo')], {
      settings: { playerDice: 'app' },
    }).march(540);
    expect(primaryStep(table.campaign)).toMatchObject({
      label: "Enter ada's total",
      asks: '1/march/ada/9',
    });
    expect(table.edit('ada', { save: 0 }).dues.filter(({ kind }) => kind === 'march')).toEqual([]);
  });

  test('any check or save is called for anyone, ahead of whatever is waiting', () => {
    const table = onTheRoad([character('ada'), horse('dun', { save: 4 })]).play({ type: 'callEncounter' });
    table.play({ type: 'callCheck', who: ['dun'], skill: 'save', dc: 27 }).answer(20);
    table
      .play({ type: 'callCheck', who: ['ada'], skill: 'otherSave', name: 'Will', dc: 12 })
      .answer({ by: 'total', total: 12 });
    expect(table.journal).toContain("dun's Fortitude save: 24, a failure.\nada's Will save: 12, a success.");
    expect([table.dues.map(({ kind }) => kind), table.sheet('dun').strain]).toEqual([['encounter'], 0]);
  });
});

describe('an encounter', () => {
  const met = (table) => {
    table.dice = loaded(4);
    return table.play({ type: 'callEncounter' }).dues[0];
  };

  test('is closer at night and in bad weather', () => {
    const forest = () => onTheRoad().go('forest');
    const fog = { type: 'weather', pick: { ...MILD, edge: 'disadvantage' } };
    const night = { type: 'setClock', time: 22 * 60 };
    expect(
      [forest(), forest().play(night), forest().play(night, fog)].map((table) => met(table).details.distance),
    ).toEqual(['120 ft', '60 ft, closer for the dark', '30 ft, closer for the dark and the weather']);
  });

  test("takes its details from the GM's own tables and dice, and none that is switched off", () => {
    const rows = [{ text: 'Smitten', weight: 1, range: null, calls: null }];
    const table = onTheRoad().set({ details: ['distance', 'mood'], distances: { plains: '1d6' } });
    table.play({ type: 'putListed', in: 'encounterTables', value: { ...DETAIL_TABLES.mood, dice: null, rows } });
    expect(met(table).details).toEqual({ distance: '40 ft', mood: 'Smitten' });
  });

  test('reaches the players only once it is ended, and without its details', () => {
    const ended = (end, kept = false) => {
      const table = onTheRoad().play(
        { type: 'callEncounter' },
        { type: 'encounterDetail', detail: 'text', text: '5 wolves' },
      );
      table.play(
        { type: 'encounterDetail', detail: 'mood', text: 'Secretly hungry' },
        { type: 'encounterTelling', kept },
      );
      return JSON.stringify(publicLines((end ? table.play({ type: 'encounter', ...end }) : table).lines));
    };
    expect(ended({ choice: 'run', ending: 'fled' })).toContain('5 wolves. The party fled.');
    expect(ended({ choice: 'run', ending: 'fled' })).not.toContain('hungry');
    for (const end of [null, { choice: 'run' }, { choice: 'ignore', ending: 'fled' }])
      expect(ended(end)).not.toContain('wolves');
    expect(ended({ choice: 'run', ending: 'fled' }, true)).not.toContain('wolves');
  });
});

describe('places', () => {
  const cave = { name: 'A cave', kind: 'cave', sight: 'hidden' };
  const keyed = () => {
    const mapData = drawn('pp', 'pp', 'pp');
    mapData.keys.set(at(0, 0), { name: 'Home', notes: 'SECRET', features: [cave, { ...cave, name: 'A crypt' }] });
    mapData.keys.set(at(0, 1), {
      name: 'Mill',
      text: 'Creaking',
      features: [{ ...cave, name: 'A wheel', sight: 'plain' }, cave],
    });
    return place(onTheRoad(), { ...mapData, keys: forPlayers(mapData.keys) }, 0, 0);
  };

  test('one hidden location is revealed, and a search finds the rest once the players are told', () => {
    const table = keyed().rule((draft) => tellParts(draft, draft.group.at, [0]));
    const names = () => keyKnown(table, at(0, 0)).features.map(({ name }) => name);
    table.play({ type: 'activity', activity: 'search', who: ['ada'] });
    expect([names(), table.step.label]).toEqual([['A cave'], 'Tell the players']);
    table.press();
    expect([names(), told(table)]).toEqual([
      ['A cave', 'A crypt'],
      expect.stringMatching(/Found: A cave\.\n.*\nFound: A crypt\./),
    ]);
  });

  test("a scout tells of a neighbour's name and plain features, or the GM keeps it back", () => {
    const scouted = (tell) =>
      keyed().play(
        { type: 'activity', activity: 'scout', who: ['ada'] },
        { type: 'scoutInto', hex: at(0, 1) },
        { type: 'report', tell },
      );
    expect(keyKnown(scouted(false), at(0, 1))).toEqual({});
    expect(keyKnown(scouted(true), at(0, 1))).toEqual({
      name: 'Mill',
      features: [{ name: 'A wheel', kind: 'cave', sight: 'plain' }],
    });
    expect(told(scouted(true))).toContain('Scouted to the south: Mill: A wheel.');
  });

  test('visits are kept from arriving to leaving', () => {
    const table = keyed().sleep().press().setOut();
    expect(visitsHere(table.play(stepTo(table, 0, 1)).campaign)).toEqual([]);
    expect(visitsHere(table.play(stepTo(table, 0, 0)).campaign)).toEqual([[1, 2]]);
  });

  test('without a map, a name brings back what was written', () => {
    const table = onTheRoad().rule((draft) => writePlace(draft, { name: 'Owl Ford', notes: 'A spy' }));
    const first = placeTag(table.campaign);
    expect(placeTag(table.go('hills').campaign)).toEqual({});
    table
      .rule((draft) => writePlace(draft, { notes: 'Flooded' }))
      .rule((draft) => writePlace(draft, { name: 'owl ford' }));
    expect([placeTag(table.campaign), Object.values(table.campaign.spots)]).toMatchObject([
      first,
      [{ name: 'Owl Ford', notes: 'A spy\nFlooded', visits: [[1, 1]] }],
    ]);
  });

  test('the recap tells where the party went, what it found and met, and where it is', () => {
    const table = keyed().rule((draft) => tellParts(draft, draft.group.at, [1]));
    table.play(
      stepTo(table, 0, 1),
      { type: 'callEncounter' },
      { type: 'encounterDetail', detail: 'text', text: 'A miller' },
    );
    table.play({ type: 'encounter', choice: 'run', ending: 'talked' });
    const days = [
      { day: 1, lines: [...table.lines, { day: 1, time: 0, topic: 'note', text: 'Whose crypt?', open: true }] },
    ];
    expect(recapText('Test', recap(table.campaign, 1, 1, days, days))).toBe(
      [
        'Test · Day 1',
        'The party travelled 1 hex, through plains. It came to Home and Mill.',
        'Found:\n• A crypt',
        'Met:\n• A miller. The party talked',
        'Now:\n• Mill (0102)\n• Food for 6 days and water for 6 days',
        'Open:\n• Whose crypt?',
      ].join('\n\n'),
    );
  });
});

test('what was rolled on a table can be met, with no second roll', () => {
  const table = onTheRoad([character('ada')]);
  const [id] = Object.keys(table.campaign.encounterTables);
  for (let roll = 0; roll < 5; roll++) {
    const { key, text } = table.play({ type: 'rollOnTable', table: id }).lines.at(-1);
    const [met] = table.play({ type: 'callEncounter', table: id, rolled: key }).dues;
    expect(text).toBe(`${table.campaign.encounterTables[id].name}: ${met.text}`);
    table.play({ type: 'encounter', choice: 'ignore' });
  }
});
