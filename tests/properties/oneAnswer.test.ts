import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/rules/engine/dice';
import { readLegs, writeLegs } from '../../src/rules/forecast/legList';
import { FIRST_RUNS, forecaster } from '../../src/rules/forecast/odds';
import { planJourney } from '../../src/rules/forecast/plan';
import { outlooks, shoppingList, verdict } from '../../src/rules/forecast/verdict';
import { legsAhead, setRoute } from '../../src/rules/travel/route';
import { legs } from '../support/journeys';
import { atDawn, character, EVERY_RULESET, GAME_IDS, horse, onTheRoad, Table } from '../support/table';

const numRuns = Number(process.env.RUNS ?? 4);

const TODAY = {
  planJourney,
  forecaster,
  verdict,
  Table,
  advise: (campaign, _plan, odds) => shoppingList(campaign, odds),
};

function forecast({ planJourney, forecaster, verdict, advise }, campaign, route) {
  const plan = planJourney(campaign, route);
  const odds = forecaster(campaign, route)(FIRST_RUNS);
  return { plan, odds, headline: verdict(plan, odds), advice: advise(campaign, plan, odds) };
}

/** Follows the route with a campaign's own dice, and says whether anyone ended a day short. */
function goesShort(rules, campaign, route, seed) {
  const table = new rules.Table({ ...campaign, groups: { party: { ...campaign.groups.party, route } } });
  table.dice = seededDice(`play ${seed}`);
  for (let presses = 0; table.party.route && presses < 2000; presses++) table.play(table.step.command);
  return Object.values(table.campaign.creatures).some(({ daysHungry, daysThirsty }) => daysHungry + daysThirsty > 0);
}

const PLAYS = 30;

function givesOneAnswer(rules, { table, typed, more }) {
  const route = legs(table, typed);
  const { odds, headline, advice } = forecast(rules, table.campaign, route);
  const short = odds.short / odds.runs;
  if (/^Yes/.test(headline)) expect(short, headline).toBeLessThan(0.05);
  if (/^(Not|Probably not) on these/.test(headline)) expect(short, headline).toBeGreaterThanOrEqual(0.5);
  if (!advice.buy) expect(short, 'with nothing to buy').toBeLessThanOrEqual(0.1);

  const stocked = (days) => {
    const shopping = new rules.Table(table.campaign);
    shopping.attempt({ type: 'restock', days, water: true });
    return shopping.campaign;
  };
  const ready = stocked(advice.days);
  const after = forecast(rules, ready, route);
  expect(after.advice.buy, 'after buying').toBe('');
  expect(after.odds.short / after.odds.runs, 'after buying').toBeLessThanOrEqual(0.1);
  const plays = Array.from({ length: PLAYS }, (_, seed) => goesShort(rules, ready, route, seed));
  // A share of one in ten gives more than eight in thirty once in 500 tries. The advice aims well below that share.
  expect(plays.filter(Boolean).length, 'real journeys that went short').toBeLessThanOrEqual(8);

  const longer = stocked(forecast(rules, table.campaign, legs(table, `${typed}, ${more}`)).advice.days);
  const held = ({ items }, supply) =>
    Object.values(items).reduce((all, { kind, amount }) => all + (kind === supply ? amount : 0), 0);
  for (const supply of ['food', 'water', 'feed'])
    expect(held(longer, supply), `${supply} for a longer journey`).toBeGreaterThanOrEqual(held(ready, supply));
}

const leg = fc
  .tuple(fc.integer({ min: 1, max: 3 }), fc.constantFrom('road', 'plains', 'forest', 'swamp', 'mountains'))
  .map((parts) => parts.join(' '));

const journeys = (ruleset) =>
  fc
    .record({
      survival: fc.integer({ min: -1, max: 9 }),
      days: fc.nat(6),
      rider: fc.boolean(),
      forages: fc.boolean(),
      navigation: fc.boolean(),
      waterAndFeed: fc.boolean(),
      underWay: fc.boolean(),
      parts: fc.array(leg, { minLength: 1, maxLength: 3 }),
      more: leg,
    })
    .map(({ survival, days, rider, forages, navigation, waterAndFeed, underWay, parts, more }) => {
      const party = [character('ada', { survival }), rider ? horse('dun') : character('bram', { survival })];
      const table = atDawn(party, { ruleset, days, settings: { navigation, waterAndFeed } });
      if (forages) table.play({ type: 'editDay', set: { chores: { ada: [{ kind: 'forage' }] } } });
      if (underWay && days > 0) table.setOut();
      return { table, typed: parts.join(', '), more };
    });

describe.each(EVERY_RULESET)('the %s forecast', { timeout: 36_000_000 }, (ruleset) => {
  test('gives one answer, and its advice holds in play', () =>
    fc.assert(
      fc.property(journeys(ruleset), (journey) => givesOneAnswer(TODAY, journey)),
      {
        seed: Number(process.env.SEED ?? 25),
        numRuns: GAME_IDS.includes(ruleset) ? Math.ceil(numRuns / 2) : numRuns,
        endOnFailure: true,
      },
    ));
});

describe('a forecast', { timeout: 60_000 }, () => {
  const guide = () => atDawn([character('ada', { survival: 3 })], { ruleset: '5e', days: 2 });
  const typed = '6 road, 3 forest, 1 mountains';

  test('advises enough for its own bad luck', () => {
    givesOneAnswer(TODAY, { table: guide(), typed, more: '1 road' });
  });

  test.each(GAME_IDS)('under %s advises for the whole way when the packs are empty', (ruleset) => {
    const table = atDawn([character('ada')], { ruleset, days: 0 });
    const route = legs(table, '16 road');
    const { days, after } = shoppingList(table.campaign, forecaster(table.campaign, route)(20));
    expect(days.food).toBeGreaterThanOrEqual(planJourney(after, route).days.length);
  });

  test('has four forest hexes arrive, in at most twice the time', () => {
    const table = guide();
    const { odds } = forecast(TODAY, table.campaign, legs(table, '4 forest'));
    expect([odds.days.reduce((all, runs) => all + runs), odds.days.length - 1]).toEqual([FIRST_RUNS, 4]);
  });

  test('counts on good foragers in its headline as in its odds', () => {
    const table = atDawn([character('ada', { survival: 14 }), character('bram', { survival: 14 })], {
      ruleset: '5e',
      days: 4,
    }).play({ type: 'editDay', set: { chores: { ada: [{ kind: 'forage' }], bram: [{ kind: 'forage' }] } } });
    const { plan, odds, headline, advice } = forecast(TODAY, table.campaign, legs(table, '64 road'));
    expect([headline, odds.short, advice.buy]).toEqual(['Yes: it takes 8 days, with supplies enough.', 0, '']);
    expect(outlooks(plan, odds)).toMatchObject([{ supply: 'food', shortOn: null }]);
    expect(plan.days.flatMap(({ short }) => short)).toEqual([]);
  });

  test('gives no verdict before its runs, or while they lie near a line', () => {
    const table = guide();
    const { plan, odds } = forecast(TODAY, table.campaign, legs(table, '2 road'));
    const close = { ...odds, short: 9 };
    expect([verdict(plan, null), verdict(plan, close, false)]).toEqual([null, null]);
    expect([verdict(plan, odds, false), verdict(plan, close)]).toEqual(
      Array(2).fill('Yes: it takes 1 day, with supplies enough.'),
    );
  });

  test('part of the way along a list of legs has only the rest to price', () => {
    const table = onTheRoad();
    table.rule((draft) => setRoute(draft, legs(table, '10 road, 3 forest'))).press();
    expect(writeLegs(table.campaign, legsAhead(table.party))).toBe('2 road, 3 forest');
    const every = '1 hills road, 2 jungle, 3 upstream, 4 downstream, 5 coast, 6 water, 7 portage, 8 rail';
    expect(writeLegs(table.campaign, readLegs(table.campaign, every))).toBe(every);
  });
});

test('a march that kills says so, and never looks less tiring for it', () => {
  const table = atDawn([character('ada', { save: -2 })], { ruleset: '5e', days: 60 });
  const { odds, headline } = forecast(TODAY, table.campaign, legs(table, '70 plains', 14));
  expect(headline).toMatch(/^Not safely: .* someone dies of exhaustion is (9\d|100)%/);
  expect(odds.exhausted.ada).toBeGreaterThanOrEqual(odds.died);
}, 60_000);
