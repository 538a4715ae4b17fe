// Where groups meet the rest of the game.
import { describe, expect, test } from 'vitest';
import { inOrder } from '../../src/model/campaign';
import { tableSeenBy } from '../../src/model/exchange/view';
import { paragraphs } from '../../src/model/journal/paragraphs';
import { daySummary } from '../../src/model/journal/reading';
import { whereabouts } from '../../src/model/map/mapLayers';
import { hexOn } from '../../src/model/map/marker';
import { isPurse } from '../../src/model/party/creature';
import { sum } from '../../src/model/values';
import { primaryStep } from '../../src/rules/day/together';
import { hasResult } from '../../src/rules/engine/draft';
import { isDuring } from '../../src/rules/engine/phases';
import { playersView, publicTable } from '../../src/rules/exchange/playersView';
import { recap } from '../../src/rules/exchange/recap';
import { withTheirOwn } from '../../src/rules/play/splitUp';
import { inPurse } from '../../src/rules/sheets/purse';
import { editMap, removeMap } from '../../src/rules/travel/map/maps';
import { paint } from '../../src/rules/travel/map/painting';
import { comeClean } from '../../src/rules/travel/map/position';
import { setRoute } from '../../src/rules/travel/route';
import { visitsHere } from '../../src/rules/world/visits';
import { at, drawn, headFor, place, stepTo } from '../support/maps';
import { atDawn, character, EVERY_RULESET, onTheRoad, type Table } from '../support/table';

const SCOUT = 'group-2';
const three = () => [character('ada'), character('bram'), character('tam')];
const split = (table: Table, ...who: string[]) =>
  table.play({ type: 'splitUp', ids: withTheirOwn(table.campaign, who) });
const view = (table: Table, id: string) => table.play({ type: 'viewGroup', id });
const sleep = (table: Table) =>
  table.play({ type: 'rest', lodgings: true }).until(() => isDuring(table.campaign, 'account'));
const onPlains = () => place(onTheRoad(three()), drawn(...Array(6).fill('ppppp')), 2, 0);
const inWoods = () =>
  place(onTheRoad(three(), { ruleset: '5e' }), drawn(...Array(6).fill('fffff')), 2, 2).play({
    type: 'editDay',
    set: { secretly: true },
  });
/** It means to enter 2,1 and comes out beside it. */
const stray = (table: Table, col = 3) =>
  table
    .play(stepTo(table, 2, 1))
    .answer(1)
    .play({ type: 'strayInto', move: stepTo(table, col, 2).move }, { type: 'stray' });
const recapOf = ({ campaign, lines }: Table) =>
  recap(campaign, 1, 1, [{ day: 1, lines: lines.map((line) => ({ ...line, n: 1 })) }], []);
const row = (table: Table, name: string) => recapOf(table).rows.find((one) => one.name === name).entries;

describe('routes', () => {
  test('painting reroutes a group that is not in view', () => {
    const table = view(headFor(split(onPlains(), 'tam'), [[2, 4]]), 'party');
    expect(table.campaign.groups[SCOUT].route.path).toContain(at(2, 2));
    table.rule((draft) => paint(draft, whereabouts(draft.scene), [at(2, 2)], 'water'));
    expect(table.campaign.groups[SCOUT].route.path).not.toContain(at(2, 2));
  });

  test("so do the GM's own numbers", () => {
    const table = place(onTheRoad(three()), drawn('ppp', 'php', 'php', 'ppp'), 1, 0);
    view(headFor(split(table, 'tam'), [[1, 3]]), 'party');
    expect(table.campaign.groups[SCOUT].route.path).toContain(at(1, 1));
    const { numbers } = table.campaign.settings;
    table.set({ numbers: { ...numbers, minutes: { hills: 400 } } });
    expect(table.campaign.groups[SCOUT].route.path).not.toContain(at(1, 1));
  });

  test('a scout who comes back does not end the journey that the others are on', () => {
    const table = split(onPlains(), 'tam');
    view(headFor(view(table, 'party'), [[2, 4]]).play(stepTo(table, 2, 1)), SCOUT);
    table.play(stepTo(table, 2, 1), { type: 'joinUp', id: 'party' });
    expect(table.party.route.path.slice(table.party.along)).toEqual([at(2, 2), at(2, 3), at(2, 4)]);
  });

  test('a map cannot be cut down past what was left on it', () => {
    const table = place(onTheRoad(three()), drawn('pp', 'pp', 'pp'), 0, 2).play({ type: 'leave', ids: ['tam'] });
    const { grid } = table.play(stepTo(table, 0, 1)).campaign.maps.map;
    expect(() => table.rule((draft) => editMap(draft, 'map', { grid: { ...grid, rows: 2 } }))).toThrow(/left behind/);
  });
});

describe('a group that is secretly lost', () => {
  test('is followed to where the players believe it is', () => {
    const table = view(split(inWoods(), 'tam'), 'party');
    const { route } = headFor(table, [[2, 3]]).party;
    table.rule((draft) => setRoute(draft, { ...route, towards: SCOUT }));
    stray(view(table, SCOUT));
    headFor(view(table, 'party'), [[2, 3]]).rule((draft) => setRoute(draft, { ...route, towards: SCOUT }));
    table.pass(10);
    expect(table.party.route.stops).toEqual([at(2, 1)]);
    expect(JSON.stringify(recapOf(table))).not.toContain('0403');
  });

  test('looks the same to the players whichever way it strayed, while the others follow it', () => {
    const seen = [1, 3].map((col) => {
      const table = view(stray(split(inWoods(), 'tam'), col), 'party');
      const { route } = headFor(table, [[2, 3]]).party;
      table.rule((draft) => setRoute(draft, { ...route, towards: SCOUT })).pass(10);
      table.play({ type: 'keepGoing' }).answer(20);
      return [playersView(table.campaign, [{ day: 1, lines: table.lines }]), recapOf(table)];
    });
    expect(seen[0]).toEqual(seen[1]);
  });

  test('is not given away by playing someone whom it left behind', () => {
    const table = view(stray(inWoods()).play({ type: 'leave', ids: ['tam'] }), SCOUT);
    expect(tableSeenBy(publicTable(table.campaign), 'tam').at.hex).toBe(at(2, 1));
  });

  test('knows where it left them, once it is told', () => {
    const table = stray(inWoods()).play({ type: 'leave', ids: ['tam'] });
    table.rule((draft) => {
      comeClean(draft);
      return 'telling them';
    });
    expect(tableSeenBy(publicTable(view(table, SCOUT).campaign), 'tam').at.hex).toBe(at(3, 2));
  });

  test('has its false hexes wiped from the phones when the others find it', () => {
    const table = view(stray(split(inWoods(), 'tam')), 'party');
    table
      .play(stepTo(table, 3, 2))
      .answer(20)
      .play({ type: 'joinUp', id: SCOUT });
    expect(publicTable(table.campaign).maps[0].corrected).toContain(at(2, 0));
  });
});

describe('the journal', () => {
  function apart() {
    const table = split(onPlains(), 'tam');
    sleep(table.play(stepTo(table, 2, 1)).play(stepTo(table, 2, 2)));
    return view(table, 'party').play(stepTo(table, 3, 0));
  }

  test("a day's summary has each group's travel", () => {
    expect(daySummary(sleep(apart()).lines)).toBe('Mild · tam: 2 hexes in 2 h · ada and bram: 1 hex in 1 h');
  });

  test('and that of a group which was not played to the end of the day', () => {
    const table = view(apart(), SCOUT).play({ type: 'newDay', roll: false, force: 'warning' });
    expect(daySummary(table.lines)).toContain('ada and bram: 1 hex in 1 h');
  });

  test('the recap does not add their hexes up, and says where each is', () => {
    const table = apart();
    expect(recapOf(table).story).toBe(
      'tam travelled 2 hexes, through plains. ada and bram travelled 1 hex, through plains.',
    );
    expect(row(table, 'Now').filter((entry) => entry.includes('Plains'))).toEqual([
      'ada and bram: Plains (0401)',
      'tam: Plains (0303)',
    ]);
  });

  test("a roll that came to nothing is read with its own group's move", () => {
    const table = split(onTheRoad(three(), { settings: { encounters: 'percent', encounterDice: 'ask' } }), 'tam');
    view(view(table.go('plains'), 'party').go('hills'), SCOUT).answer(100);
    const [move, quiet] = paragraphs(table.lines).find((paragraph) => paragraph.length > 1);
    expect([move.group, quiet.group]).toEqual(['tam', 'tam']);
  });

  test('those who have not left a hex have not been there before', () => {
    const table = split(onPlains(), 'tam');
    expect(visitsHere(view(table.play(stepTo(table, 2, 1)), 'party').campaign)).toEqual([]);
    expect(visitsHere(table.play(stepTo(table, 2, 1)).play(stepTo(table, 2, 0)).campaign)).toEqual([[1, 1]]);
  });
});

describe('money', () => {
  const rich = () => onTheRoad(three()).play({ type: 'purse', owner: 'stores', amount: 10_000 });
  const inPurses = ({ campaign }: Table) =>
    sum(inOrder(campaign.items).flatMap((item) => (isPurse(item) ? inPurse(campaign, item.owner) : [])));
  const cached = (table: Table, id: string) =>
    inOrder(table.campaign.items).flatMap((item) => (item.owner === id ? item.id : []));

  test('the purse is split in whole coins', () => {
    const { campaign } = split(rich(), 'tam');
    expect([inPurse(campaign, SCOUT), inPurse(campaign, 'stores')]).toEqual([3000, 7000]);
  });

  test.each([2000, 7000])('%i that one group has left is money to the other', (part) => {
    const table = view(split(rich(), 'tam'), 'party').play({ type: 'leave', ids: [], goods: [['stores.purse', part]] });
    view(table, SCOUT).play({ type: 'takeUp', ids: cached(table, 'group-3') });
    expect([inPurse(table.campaign, SCOUT), inPurses(table)]).toEqual([3000 + part, 10_000]);
  });

  test('a purse that was left whole outlasts a join', () => {
    const table = view(split(rich(), 'tam'), 'party').play({ type: 'leave', ids: [], goods: [['stores.purse', 7000]] });
    table.play({ type: 'joinUp', id: SCOUT }).play({ type: 'takeUp', ids: cached(table, 'group-3') });
    expect(inPurse(table.campaign, 'stores')).toBe(10_000);
  });

  test('those who were left with some can spend it when they are played', () => {
    const table = view(rich().play({ type: 'leave', ids: ['tam'], goods: [['stores.purse', 4000]] }), SCOUT);
    expect([inPurse(table.campaign, SCOUT), inPurses(table)]).toEqual([4000, 10_000]);
  });
});

test('a group with nobody left is struck off from anywhere, and nobody waits for it', () => {
  const table = split(onPlains(), 'tam');
  table.play(stepTo(table, 2, 1)).play({ type: 'remove', in: 'creatures', id: 'tam' }, { type: 'joinUp', id: 'party' });
  expect(Object.values(table.campaign.groups)).toMatchObject([{ at: { hex: at(2, 0) }, awake: 0, travelled: 0 }]);
});

describe('those who were left behind, once they are played,', () => {
  const left = () =>
    place(onTheRoad(three(), { ruleset: '5e' }), drawn('pp'), 0, 0).play({ type: 'leave', ids: ['tam'] });

  test('travel without a map if theirs has been deleted', () => {
    const table = left().rule((draft) => removeMap(draft, draft.scene.maps.map));
    expect(view(table, SCOUT).party.at).toBeNull();
  });

  test('cannot be on a map of another scale than the rest', () => {
    const table = left().set({ scale: 'world' });
    expect(table.objection({ type: 'viewGroup', id: SCOUT }).reason).toMatch(/one scale/);
  });
});

test.each(EVERY_RULESET)('under %s, two stays pass together until the shorter ends', (ruleset) => {
  const staying = (days: number) => ({ type: 'stay', days, lodgings: true, board: true }) as const;
  const table = split(atDawn(three(), { ruleset }), 'tam').play(staying(3));
  view(table, 'party').play(staying(5));
  expect([table.party.day, primaryStep(table.campaign).command]).toEqual([4, { type: 'viewGroup', id: SCOUT }]);
  expect(table.lines.filter(({ topic, group }) => topic === 'account' && group === 'tam')).toHaveLength(3);
  expect([3, 4].map((day) => hasResult(table.campaign, `${day}/rest/tam/1`))).toEqual([true, false]);
});

test('a marker goes on moving when the days are set back', () => {
  const route = { stops: [at(0, 5)], round: false, flies: false };
  const table = onPlains().play(
    { type: 'setDay', day: 20 },
    { type: 'marker', map: 'map', id: 'band', set: { name: 'Warband', hex: at(0, 0), pace: 1000, route } },
    { type: 'setDay', day: 2 },
    { type: 'stay', days: 2, lodgings: true, board: true },
  );
  expect(hexOn(table.campaign.maps.map.markers[0], table.party.day)).toBe(at(0, 2));
});

test('a procedure turns back out of a hex that has more left than it takes, and does not hang', () => {
  const table = onTheRoad(three(), { ruleset: 'classic' }).rule((draft) => {
    draft.setGroup({ crossing: { move: { terrain: 'forest', way: 'land' }, left: 200, total: 180 } });
    return 'a part of a hex';
  });
  table.play({ type: 'turnBack' }).until(() => table.dues.length === 0);
  expect(table.party.crossing).toBeNull();
});
