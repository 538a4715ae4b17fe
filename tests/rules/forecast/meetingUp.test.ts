import { expect, test } from 'vitest';
import { waysToMeet } from '../../../src/rules/forecast/meetingUp';
import { planJourney } from '../../../src/rules/forecast/plan';
import { routeThrough } from '../../../src/rules/forecast/routing';
import { placeParty } from '../../../src/rules/travel/map/maps';
import { setRoute } from '../../../src/rules/travel/route';
import { at, drawn, headFor, place, stepTo } from '../../support/maps';
import { atDawn, character, type Table } from '../../support/table';

const SCOUT = 'group-2';
const view = (table: Table, id: string) => table.play({ type: 'viewGroup', id });

/** Ada at the top of a plain, and Tam so many hexes down it. Tam is in view. */
function apart(hexes: number) {
  const table = atDawn([character('ada'), character('tam')], { days: 30, settings: { navigation: false } });
  place(table, drawn(...Array(60).fill('ppp')), 1, 0).setOut();
  return table
    .play({ type: 'splitUp', ids: ['tam'] })
    .rule((draft) => placeParty(draft, { map: 'map', hex: at(1, hexes) }));
}

function ways(table: Table) {
  const other = view(table, 'party').campaign.groups[SCOUT];
  const route = routeThrough(table.campaign, [other.at.hex], 'plains');
  return waysToMeet(table.campaign, other, route, planJourney(table.campaign, route));
}

test('two groups meet halfway in half the time', () => {
  expect(ways(apart(32))).toEqual([
    { they: 'wait', hex: at(1, 32), day: 4 },
    { they: 'come', hex: at(1, 16), day: 2 },
  ]);
});

test('a group that keeps to its route is met at a camp within reach, or at its goal', () => {
  expect(ways(headFor(apart(30), [[1, 1]])).at(-1)).toEqual({ they: 'goOn', hex: at(1, 14), day: 2 });
  expect(ways(headFor(apart(10), [[1, 34]])).at(-1)).toEqual({ they: 'goOn', hex: at(1, 34), day: 5 });
});

test('a route that is aimed at a group follows it, and ends where it is', () => {
  const table = view(apart(3), 'party');
  table.rule((draft) => setRoute(draft, { ...routeThrough(draft.scene, [at(1, 3)], 'plains'), towards: SCOUT }));
  view(table, SCOUT).play(stepTo(table, 1, 4));
  view(table, 'party').play({ type: 'keepGoing' });
  expect([table.party.at.hex, table.party.route]).toEqual([at(1, 4), null]);
});

test('a marker meets a group that is not in view, and stops the other’s stay', () => {
  const table = view(apart(9), 'party').play({ type: 'letWait', id: SCOUT });
  const route = { stops: [at(1, 2)], round: false, flies: false };
  table.play({ type: 'marker', map: 'map', id: 'band', set: { name: 'Warband', hex: at(1, 14), route } });
  table.play({ type: 'stay', days: 9, lodgings: true, board: true });
  expect([table.party.day, table.lines.at(-1).text]).toEqual([3, 'Warband has come upon tam at 0210.']);
  expect(view(table, SCOUT).dues).toMatchObject([{ kind: 'encounter', text: 'Warband' }]);
});
