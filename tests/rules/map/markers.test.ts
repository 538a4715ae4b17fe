import { expect, test } from 'vitest';
import { isOn } from '../../../src/model/map/hex';
import { hexOn } from '../../../src/model/map/marker';
import { knownCampaign } from '../../../src/rules/exchange/knownCampaign';
import { playersView, publicTable } from '../../../src/rules/exchange/playersView';
import { markerCrossings } from '../../../src/rules/forecast/crossings';
import { planJourney } from '../../../src/rules/forecast/plan';
import { placeParty } from '../../../src/rules/travel/map/maps';
import { resizeMap } from '../../../src/rules/travel/map/resize';
import { mark } from '../../../src/rules/world/cells';
import { at, drawn, headFor, place, stepTo } from '../../support/maps';
import { atDawn, RULESET_IDS, type Table } from '../../support/table';

const plains = () => drawn(...Array(12).fill('ppppp'));
const start = (given = {}, mapData = plains()) =>
  place(atDawn(undefined, { days: 30, ...given }).set({ navigation: false }), mapData, 2, 0);
const change = (set, id = 'band') => ({ type: 'marker', map: 'map', id, set }) as const;
const band = (table: Table) => table.campaign.maps.map.markers[0];
const where = (table: Table) => hexOn(band(table), table.party.day);
const staying = (days: number) => ({ type: 'stay', days, lodgings: true, board: true }) as const;

function send(table: Table, [col, row]: number[], to: number[], pace: number, how = {}) {
  const route = { stops: [at(to[0], to[1])], round: false, flies: false, ...how };
  return table.play(change({ name: 'Warband', hex: at(col, row), pace: pace * 1000, route }));
}

test.each(RULESET_IDS)('in %s a marker moves at each dawn, and its arrival stops a stay', (ruleset) => {
  const table = send(start({ ruleset }), [0, 0], [0, 7], 3).play(staying(1));
  expect(where(table)).toBe(at(0, 3));
  table.play(staying(10));
  expect([table.party.day, where(table)]).toEqual([4, at(0, 7)]);
  expect(table.dues).toMatchObject([{ markers: [{ id: 'band' }] }]);
  expect(table.lines.at(-1)).toMatchObject({ text: 'Warband has arrived at 0108.', knownTo: 'gm' });
  table.play({ type: 'heed' }, { type: 'resume' });
  expect([table.party.day, where(table), table.dues]).toEqual([12, at(0, 7), []]);
});

test('a slow marker keeps its part of a hex through a change, and a new pace counts from today', () => {
  const table = send(start(), [0, 0], [0, 9], 0.5).play(staying(3), change({ name: 'Herd' }));
  expect(where(table)).toBe(at(0, 1));
  expect(where(table.play(staying(1), change({ pace: 4000 })))).toBe(at(0, 2));
  expect(where(table.play(staying(1)))).toBe(at(0, 6));
});

test('one that goes round and round never arrives', () => {
  const table = send(start(), [0, 0], [0, 2], 1, { round: true });
  const rows = [1, 2, 1, 0, 1, 2, 1, 0];
  expect(rows.map(() => where(table.play(staying(1))))).toEqual(rows.map((row) => at(0, row)));
  expect(table.journal).not.toContain('arrived');
});

test.each([
  [1, 3, 'comes into'],
  [3, 2, 'passes through'],
])('at %i hexes a day it stops a stay on day %i, as it %s the camp', (pace, day, how) => {
  const table = start().rule((draft) => placeParty(draft, { map: 'map', hex: at(2, 2) }));
  send(table, [2, 0], [2, 9], pace).play(staying(8));
  expect(table.party.day).toBe(day);
  expect(table.dues).toMatchObject([{ kind: 'encounter', text: 'Warband', why: expect.stringContaining(how) }]);
  table.play({ type: 'encounter', choice: 'run', ending: 'fled' });
  expect(JSON.stringify(playersView(table.campaign, [{ day, lines: table.lines }]))).not.toContain('Warband');
});

test('a march stops in a marker’s hex, and one that stays there is not met again each morning', () => {
  const table = headFor(start().play(change({ name: 'Pedlar', hex: at(2, 2) })), [[2, 9]]).setOut();
  table.play({ type: 'keepGoing' });
  expect([table.party.at.hex, table.dues[0].text]).toEqual([at(2, 2), 'Pedlar']);
  expect(table.play({ type: 'encounter', choice: 'ignore' }, staying(3)).party.day).toBe(4);
});

test('a skip pauses when a marker arrives, and when one is met', () => {
  const table = start({ ruleset: '5e', settings: { scale: 'world' } });
  send(headFor(table, [[2, 11]]), [0, 0], [0, 2], 1).play(change({ name: 'Pedlar', hex: at(2, 4) }, 'pedlar'));
  table.play({ type: 'skipAhead', days: 30, toNextHex: false });
  expect([table.party.day, table.lines.at(-1).text]).toEqual([3, 'The skip pauses: there is news of a marker.']);
  table.play({ type: 'heed' }, { type: 'resume' });
  expect([table.party.at.hex, table.dues[0].text]).toEqual([at(2, 4), 'Pedlar']);
});

test('it stops before a hex that is no longer passable, which a storm goes over', () => {
  const flood = (table: Table) =>
    table.rule((draft) => {
      mark(draft, 'land', 'map', [[at(0, 4), 'water']]);
      return 'the flood';
    });
  const walker = flood(send(start(), [0, 0], [0, 9], 2)).play(staying(9));
  expect([walker.party.day, where(walker)]).toEqual([3, at(0, 3)]);
  expect(walker.journal).toContain('Warband has stopped at 0104: its route through 0105 is no longer passable.');
  expect(where(flood(send(start(), [0, 0], [0, 9], 2, { flies: true })).play(staying(9)))).toBe(at(0, 9));
});

test('a storm keeps to the map along its edge', () => {
  for (const row of [0, 11]) {
    const { path } = band(send(start(), [0, row], [4, row], 1, { flies: true }));
    expect(path.filter((hex) => isOn(plains().grid, hex))).toHaveLength(5);
  }
});

test('the players see it only where, and as what, they were last told', () => {
  const table = send(start(), [0, 0], [0, 9], 2);
  const known = () => knownCampaign(publicTable(table.campaign)).maps.map.markers;
  expect(known()).toBeUndefined();
  table.play(change({ tell: 'Riders' }), staying(2));
  expect(known()).toMatchObject([{ name: 'Riders', path: [at(0, 0)], told: { day: 1 } }]);
  table.play(change({ tell: 'Riders' }));
  expect(known()).toMatchObject([{ path: [at(0, 4)], told: { day: 3 } }]);
  table.play(change({ tell: null }));
  expect(known()).toBeUndefined();
});

test('the forecast names the meeting that play then has, for every pace', () => {
  for (const pace of [0.5, 1, 2, 3, 5, 9]) {
    const table = send(start({}, drawn(...Array(30).fill('ppppp'))), [2, 25], [2, 0], pace);
    const { route } = headFor(table, [[2, 29]]).party;
    const [{ hex, day }] = markerCrossings(table.campaign, route, planJourney(table.campaign, route));
    table.until(() => table.dues[0]?.kind === 'encounter');
    expect([hex, day]).toEqual([table.party.at.hex, table.party.day]);
  }
});

test('the forecast tells a crossed path from a meeting, and says nothing of a marker elsewhere', () => {
  const table = send(start(), [0, 2], [4, 2], 0.1).play(change({ name: 'Far', hex: at(4, 11) }, 'far'));
  const { route } = headFor(table, [[2, 5]]).party;
  const crossings = markerCrossings(table.campaign, route, planJourney(table.campaign, route));
  expect(crossings).toMatchObject([{ marker: { id: 'band' }, day: null }]);
});

test('a tap that is not dawn’s reads no marker', () => {
  const table = start();
  for (let n = 0; n < 50; n++) table.play(change({ name: `M${n}`, hex: at(0, n % 12) }, `m${n}`));
  let reads = 0;
  const watch = { get: (marker, field) => ++reads && marker[field] };
  table.campaign.maps.map.markers = table.campaign.maps.map.markers.map((marker) => new Proxy(marker, watch));
  table.setOut().play(stepTo(table, 2, 1));
  reads = 0;
  table.play(stepTo(table, 2, 2)).sleep();
  expect(reads).toBe(0);
});

test('what cannot be is refused with its cause', () => {
  const table = start({}, drawn('ppppp', 'wwwww', 'ppppp')).play(change({ name: 'Warband', hex: at(4, 0) }));
  const why = (set, id?: string) => table.objection(change(set, id))?.reason;
  expect(why({ route: { stops: [at(0, 2)], round: false, flies: false } })).toBe('There is no way over land to 0103.');
  expect(why({ hex: at(9, 9) })).toBe('That hex is off the map.');
  expect(why({ name: ' ' })).toContain('Enter a name.');
  expect(why({ pace: 0 })).toContain('from 0.1 to 50');
  expect(why({ thread: 'gone' })).toBe('That thread is gone.');
  expect(why({ name: 'Lost' }, 'gone')).toBe('That marker is gone.');
  expect(() => table.rule((draft) => resizeMap(draft, draft.scene.maps.map, { cols: 3 }))).toThrow('leave Warband off');
  for (let n = 1; n < 100; n++)
    table.play(change({ name: 'M', hex: at(0, 0), ...(n <= 20 && { tell: 'M' }) }, `m${n}`));
  expect(why({ tell: 'Riders' })).toContain('hold 20 markers');
  expect(why({ name: 'M', hex: at(0, 0) }, 'more')).toContain('holds 100 markers');
});
