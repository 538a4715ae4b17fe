import { describe, expect, test } from 'vitest';
import type { Route } from '../../../src/model/party/party';
import { faultInLegs, readLegs } from '../../../src/rules/forecast/legList';
import { forecaster } from '../../../src/rules/forecast/odds';
import { atPace, keepPace, paceNow, pacesOf, routeAt } from '../../../src/rules/forecast/paces';
import { planJourney } from '../../../src/rules/forecast/plan';
import { setRoute } from '../../../src/rules/travel/route';
import { sixMileHexes } from '../../../src/rules/world/ownNumbers';
import { atDawn, character, EVERY_RULESET, horse, loaded, onTheRoad, type Table } from '../../support/table';

const routeOf = ({ campaign }: Table, list: string) =>
  ({ stops: [], path: [], unpainted: 'plains', legs: readLegs(campaign, list), hours: 8 }) as Route;

/** Follows a route by the primary button, with every roll made, and gives the days that it took. */
function daysOn(table: Table, route: Route, pace?) {
  const first = table.party.day;
  table.dice = loaded(100);
  table.rule((draft) => {
    if (pace) keepPace(draft, pace);
    return setRoute(draft, route);
  });
  return table.until(() => !table.party.route).party.day - first + 1;
}

describe('a list of legs', () => {
  test.each(EVERY_RULESET)('lands, walks and boards again as it was planned, in %s', (ruleset) => {
    const table = atDawn(undefined, { ruleset, days: 30, settings: { navigation: false } }).by('rowboat');
    const route = routeOf(table, '3 downstream, 2 road, 2 downstream, 1 road');
    expect(faultInLegs(table.campaign, route.legs)).toBeNull();
    const plan = planJourney(table.campaign, route);
    expect(plan).toMatchObject({ arrives: true, leaves: [table.campaign.vehicles.rowboat.name] });
    expect(forecaster(table.campaign, route)(20).stopped).toBe(0);
    const before = table.lines.length;
    expect(daysOn(table, route)).toBe(plan.days.length);
    const changes = table.lines
      .slice(before)
      .flatMap(({ text }) => /^The party (boards|goes on foot)/.exec(text)?.[1] ?? []);
    expect(changes).toEqual(['goes on foot', 'boards', 'goes on foot']);
  });

  test('a party with a mount for everyone rides on from the landing', () => {
    const table = atDawn([character('ada'), horse('bay')]).by('rowboat');
    daysOn(table, routeOf(table, '1 downstream, 1 road'));
    expect(table.party.seats).toEqual({ ada: 'bay' });
  });

  test('names the leg for which there is no boat', () => {
    const table = atDawn();
    expect(faultInLegs(table.campaign, routeOf(table, '1 road, 2 downstream').legs)).toMatch(
      /^No route at “2 downstream”\. Nobody can walk on water/,
    );
  });
});

test('a day that ends on the way back out of a hex is planned as a retreat', () => {
  const table = onTheRoad(undefined, { ruleset: '5e', days: 30, settings: { scale: 'world', navigation: false } });
  table.go('mountains').sleep().setOut().go('mountains').sleep().setOut();
  const { days } = planJourney(table.campaign, routeOf(table, '1 forest'));
  expect(days.slice(0, 3).map(({ crossing, retreating }) => [crossing?.move.terrain, retreating])).toEqual([
    ['mountains', true],
    [undefined, false],
    ['forest', false],
  ]);
});

describe('paces', () => {
  const withOwn = () => {
    const table = atDawn(undefined, { days: 30, settings: { navigation: false } });
    return table.set({ ...sixMileHexes(table.campaign.settings), encounters: 'off' });
  };
  const srd = () => atDawn(undefined, { ruleset: 'srd52', days: 30, settings: { navigation: false } });

  test('there are none to compare where the rules have one', () => expect(pacesOf(atDawn().campaign)).toEqual([]));

  test.each([
    [withOwn, ['Slow pace', 'Normal pace', 'Fast pace']],
    [srd, ['Slow pace', 'Usual pace', 'Fast pace']],
  ])('each is kept for the whole journey, and takes the days that were forecast (%#)', (begin, slowestFirst) => {
    expect(paceNow(begin().campaign).name).toBe(slowestFirst[1]);
    const days = slowestFirst.map((name) => {
      const table = begin();
      const pace = pacesOf(table.campaign).find((one) => one.name === name);
      const route = routeAt(routeOf(table, '36 road'), pace);
      const planned = planJourney(atPace(table.campaign, pace), route).days.length;
      expect(daysOn(table, route, pace), name).toBe(planned);
      return planned;
    });
    expect(days[0]).toBeGreaterThan(days[1] + 1);
    expect(days[1]).toBeGreaterThan(days[2] + 1);
  });
});
