import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { groupOf } from '../../../src/model/campaign';
import { plainGrid } from '../../../src/model/map/hex';
import { Draft } from '../../../src/rules/engine/draft';
import { settingOut } from '../../../src/rules/forecast/journey';
import { diceOfRun, FIRST_RUNS, forecaster, knowsNeeds, mean } from '../../../src/rules/forecast/odds';
import { LUCKY, planJourney } from '../../../src/rules/forecast/plan';
import { rehearsals } from '../../../src/rules/forecast/rehearsals';
import { playRun, playStretch } from '../../../src/rules/forecast/run';
import { lastDayToTurnBack } from '../../../src/rules/forecast/turningBack';
import { shoppingList, verdict } from '../../../src/rules/forecast/verdict';
import { setRoute } from '../../../src/rules/travel/route';
import { alwaysMild, legs } from '../../support/journeys';
import { headFor, patchwork, place } from '../../support/maps';
import { atDawn, character, horse, onTheRoad } from '../../support/table';

/** A party on a random map, with a route across it if there is one. */
const journeys = fc
  .tuple(
    fc.nat(9999),
    fc.constantFrom('strain', '5e'),
    fc.constantFrom('foot', 'mounted'),
    fc.constantFrom(8, 11, 16),
    fc.integer({ min: 1, max: 9 }),
  )
  .map(([seed, ruleset, by, hours, days]) => {
    const table = atDawn([character('ada'), horse('dun')], { ruleset, days, settings: { encounters: 'percent' } }).by(
      by,
    );
    return headFor(
      place(table, patchwork(seed, plainGrid(12, 12)), 0, 0),
      [
        [11, 3],
        [6, 11],
      ],
      hours,
    );
  })
  .filter((table) => table.party.route);

const turnBack = (table, typed) => lastDayToTurnBack(table.campaign, legs(table, typed));

describe('the plan', () => {
  test('equals playing the route with dice that always succeed', () => {
    fc.assert(
      fc.property(journeys, (table) => {
        const { days, arrives } = planJourney(table.campaign, table.party.route);
        table.dice = LUCKY;
        table.play({ type: 'editItem', id: 'ada.food', set: { consumable: false } });
        for (const { day, hexes, minutes, camp, short } of days) {
          table.until(() => table.party.day === day && (table.party.phase === 'account' || !table.party.route));
          expect(table.party).toMatchObject({ hexes, travelled: minutes, at: { hex: camp } });
          expect(short.includes('food')).toBe(table.sheet('ada').ate.short > 0);
        }
        expect([arrives, table.party.route]).toEqual([true, null]);
      }),
      { seed: 2, numRuns: 25 },
    );
  });

  test('packs whole hexes into each day, at 8 hours or pushing on', () => {
    const table = atDawn();
    const planned = (hours) =>
      planJourney(table.campaign, legs(table, '6 road, 3 forest', hours)).days.map(({ hexes, minutes, saves }) => [
        hexes,
        minutes / 60,
        saves,
      ]);
    expect(planned(8)).toEqual([
      [6, 6, []],
      [2, 8, []],
      [1, 4, []],
    ]);
    expect(planned(12)).toEqual([
      [7, 10, [10, 12]],
      [2, 8, []],
    ]);
  });

  test('says when supplies run out, when to turn back and what to buy', () => {
    const table = alwaysMild(atDawn());
    for (const id of ['ada.food', 'ada.water']) table.play({ type: 'editItem', id, set: { consumable: false } });
    const plan = planJourney(table.campaign, legs(table, '20 forest'));
    const odds = forecaster(table.campaign, legs(table, '20 forest'), 40)(FIRST_RUNS);
    const hurried = forecaster(table.campaign, legs(table, '20 forest'), 40);
    expect(knowsNeeds(hurried(FIRST_RUNS, true))).toBe(false);
    expect([hurried(0), knowsNeeds(odds)]).toEqual([odds, true]);
    expect(turnBack(table, '20 forest')).toBe(3);
    expect(verdict(plan, odds)).toBe('Not on these supplies: it takes 10 days, and the food runs out on day 8.');
    expect(shoppingList(table.campaign, odds)).toMatchObject({
      days: { food: 11, water: 11 },
      buy: '4 lb of food and 4 gal of water',
      spare: false,
    });
  });

  test('knows that the way back upstream is slower', () => {
    const table = atDawn(undefined, { days: 6 }).by('rowboat');
    expect(turnBack(alwaysMild(table), '40 downstream')).toBe(2);
  });

  test('crosses World hexes over days', () => {
    const table = atDawn(undefined, { ruleset: '5e', settings: { scale: 'world' } });
    const plan = planJourney(table.campaign, legs(table, '2 road, 2 forest'));
    expect([plan.days.length, turnBack(alwaysMild(table), '2 road, 2 forest')]).toEqual([10, 3]);
  });

  test("starts tomorrow when today's hours are spent", () => {
    const table = onTheRoad().go('road', 8);
    expect(planJourney(table.campaign, legs(table, '2 road'))).toMatchObject({ days: [{ day: 2, hexes: 2 }] });
    expect(turnBack(table, '10 road')).toBe('any');
  });

  test('starts tomorrow once the party has stopped, and gives up at the cap', () => {
    const table = onTheRoad().play({ type: 'halt' });
    expect(planJourney(table.campaign, legs(table, '9 road')).days.map(({ day }) => day)).toEqual([2, 3]);
    expect(verdict(planJourney(table.campaign, legs(table, '999 forest')), null)).toBe(
      'No: it would take more than 120 days.',
    );
  });
});

describe('the odds match computed ones', () => {
  const RUNS = 1000;
  const odds = (table, typed, hours = 8) => forecaster(table.campaign, legs(table, typed, hours), 40)(RUNS);
  const near = (some, share) =>
    expect(Math.abs(some / RUNS - share)).toBeLessThan(3.5 * Math.sqrt((share * (1 - share)) / RUNS));

  test('of getting lost, and of the days that it costs', () => {
    // Survival +0 makes DC 15 on 6 faces. A second hex strayed into is as good as the one meant (F8).
    const { lost, days } = odds(onTheRoad([character('ada', { survival: 0 })], { ruleset: '5e' }), '1 forest');
    near(lost, 0.7);
    expect(days[1]).toBe(RUNS);
  });

  test('of encounters', () => {
    const { encounters } = odds(
      onTheRoad(undefined, { settings: { encounters: 'percent', danger: 'deadly' } }),
      '2 forest',
    );
    near(encounters[0], 0.68 ** 2);
    expect(mean(encounters)).toBeCloseTo(0.64, 1);
  });

  test('of exhaustion from overtime', () => {
    const { exhausted } = odds(onTheRoad([character('ada', { save: 2 })], { ruleset: '5e' }), '10 road', 10);
    near(exhausted.ada, 1 - 0.6 * 0.55);
  });

  test('of an animal giving out', () => {
    // At +0 against DC 10, only a natural 1 is a critical failure.
    const table = onTheRoad([character('ada'), horse('dun', { exhausted: 2 })]).by('mounted');
    near(odds(table, '18 road', 9).gaveOut, 0.05);
  });
});

test('remembered runs come out exactly as runs on a draft that keeps everything, and change nothing', () => {
  const gist = ({ end, ...run }) => {
    const { grid, arrived, weather, ...group } = groupOf(end);
    return [run, group, end.creatures, end.items];
  };
  fc.assert(
    fc.property(journeys, (table) => {
      const start = settingOut(table.campaign, table.party.route);
      const [frozen, rehearse] = [JSON.stringify(start), rehearsals(start)];
      for (const run of [0, 1, 2, 3, 0]) {
        const real = new Draft(start, diceOfRun(run));
        expect(gist(rehearse(start, diceOfRun(run), 12))).toEqual(gist(playRun(start, 12, () => playStretch(real))));
      }
      expect(JSON.stringify(start)).toBe(frozen);
    }),
    { seed: 3, numRuns: 15 },
  );
});

test("a forecast is the same whatever the campaign's seed", () => {
  const [one, other] = ['a', 'b'].map((seed) => {
    const table = atDawn(undefined, { settings: { encounters: 'percent' } });
    return forecaster(
      { ...table.campaign, about: { ...table.campaign.about, seed } },
      legs(table, '5 forest', 12),
      20,
    )(50);
  });
  expect(one).toEqual(other);
});

test('the primary button follows the legs, and stops at their end', () => {
  const table = onTheRoad();
  table.rule((draft) => setRoute(draft, legs(table, '2 road, 1 forest')));
  expect(table.step.label).toBe('Keep going · Route, 3 hexes');
  expect(table.press().party).toMatchObject({ travelled: 360, route: null });
});
