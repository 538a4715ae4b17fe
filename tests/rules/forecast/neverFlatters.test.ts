import { describe, expect, test } from 'vitest';
import { itemsOf } from '../../../src/model/campaign';
import { STORES } from '../../../src/model/party/creature';
import { sum } from '../../../src/model/values';
import { threadBooks } from '../../../src/model/world/threads';
import { seededDice } from '../../../src/rules/engine/dice';
import { deadlines } from '../../../src/rules/forecast/deadlines';
import { FIRST_RUNS, forecaster, within } from '../../../src/rules/forecast/odds';
import { planJourney } from '../../../src/rules/forecast/plan';
import { lastDayToTurnBack } from '../../../src/rules/forecast/turningBack';
import { shoppingList, typicalDays, verdict } from '../../../src/rules/forecast/verdict';
import { characters } from '../../../src/rules/sheets/members';
import { alwaysMild, legs } from '../../support/journeys';
import { at, drawn, headFor, place } from '../../support/maps';
import { atDawn, character, horse, Table } from '../../support/table';

/** In the middle of a forest of 16 by 16, bound for a hex four away. */
function inForest(survival, days = 7) {
  const table = atDawn([character('ada', { survival })], { ruleset: '5e', days });
  return headFor(place(table, drawn(...Array(16).fill('f'.repeat(16))), 8, 8), [[8, 4]]);
}

function forecast(table, route = table.party.route, mostDays = undefined) {
  const plan = planJourney(table.campaign, route);
  const odds = forecaster(table.campaign, route, mostDays)(FIRST_RUNS);
  return { plan, odds, headline: verdict(plan, odds), list: shoppingList(table.campaign, odds) };
}

/** Presses the primary button, with a campaign's own dice, until the route ends or nobody is left. */
function playOut({ campaign }, seed, lastDay = Infinity) {
  const table = new Table(campaign);
  table.dice = seededDice(`play ${seed}`);
  const alive = () => characters(table.campaign).length > 0;
  let short = false;
  while (table.party.route && alive() && table.party.day <= lastDay) {
    table.play(table.step.command);
    short ||= table.sheet('ada').daysHungry > 0;
  }
  const arrived = alive() && table.party.at.hex === at(8, 4);
  return { short, died: !alive(), days: arrived ? table.party.day : Infinity };
}

describe('against play with no last day', () => {
  const PLAYS = 40;
  /** Three standard errors of the difference between the plays' share and the runs', and one play more. */
  const leeway = (share) => 3 * Math.sqrt(share * (1 - share) * (1 / PLAYS + 1 / FIRST_RUNS)) + 1 / PLAYS;

  test.each([0, 1])('at Survival +%i its figures hold, before and after buying what it advises', (survival) => {
    const table = inForest(survival);
    const before = forecast(table);
    const ready = new Table(table.campaign).play({ type: 'restock', days: before.list.days, water: true });
    for (const [party, { odds, headline }] of [
      [table, before],
      [ready, forecast(ready)],
    ]) {
      const plays = Array.from({ length: PLAYS }, (_, seed) => playOut(party, seed));
      const expectShare = (counts, said) => {
        const [share, told] = [plays.filter(counts).length / PLAYS, said / odds.runs];
        expect(share - told, `${counts}`).toBeLessThanOrEqual(leeway(told));
        // It may be gloomier, but only by the runs that it stopped.
        expect(told - odds.stopped / odds.runs - share, `${counts}`).toBeLessThanOrEqual(leeway(told));
      };
      expectShare(({ short }) => short, odds.short);
      expectShare(({ died }) => died, odds.died);
      for (const share of [0.5, 0.8]) {
        const most = within(odds.days, odds.runs, share) ?? odds.days.length;
        expectShare(({ days }) => days > most, odds.runs - sum(odds.days.slice(0, most + 1)));
      }
      expect(headline).toContain(`The danger is getting lost: ada has Survival +${survival} against DC 20.`);
      if (party === ready && before.list.covers)
        expect(plays.filter(({ short }) => short).length).toBeLessThanOrEqual(PLAYS / 10);
    }
  });

  test('at Survival −1 it says that the leader cannot make the check, and play never gets there', () => {
    const table = headFor(inForest(-1, 60), [[8, 7]]);
    expect(verdict(planJourney(table.campaign, table.party.route), null)).toBe(
      'No. ada cannot reach DC 20 with Survival −1, so the party keeps getting lost.',
    );
    // Such play has no end of its own while the food lasts.
    const far = alwaysMild(inForest(-1, 60));
    expect(verdict(planJourney(far.campaign, far.party.route), null)).toMatch(/^No\. ada cannot reach DC 20/);
    expect([0, 1, 2].map((seed) => playOut(far, seed, 50).days)).toEqual(Array(3).fill(Infinity));
  });
});

describe('a run that was stopped', () => {
  const table = inForest(0, 200);
  const { plan, odds, headline, list } = forecast(table, table.party.route, 16);
  const { stopped, runs } = odds;

  test('is the worst case in every figure, and in the headline', () => {
    expect(stopped).toBeGreaterThan(runs / 10);
    const { shortOn, left } = odds.supplies.food;
    for (const figure of [odds.short, odds.died, odds.lost, odds.gaveOut, odds.exhausted.ada, sum(shortOn), left[0]])
      expect(figure).toBeGreaterThanOrEqual(stopped);
    expect(headline).toMatch(/^(Not safely|No): .*attempts never arrive\. The danger is getting lost/);
    expect(list).toMatchObject({ covers: false, spare: false });
  });

  test('misses every deadline', () => {
    const { campaign } = due(new Table(table.campaign), 60);
    expect(deadlines(campaign, plan, odds)).toMatchObject([{ risk: true }]);
    const hopeless = forecast(table, table.party.route, 1).odds;
    expect([typicalDays(hopeless), deadlines(campaign, plan, hopeless)]).toMatchObject([
      null,
      [{ risk: true, words: ', day 60: you will probably miss it.' }],
    ]);
  });
});

function due(table, day, every = null) {
  const countdown = { id: 'ferry', order: 0, name: 'Ferry', day, every, knownTo: 'gm', creature: null };
  return { campaign: { ...table.campaign, ...threadBooks([countdown]) } };
}

test.each([
  [3, null, ', day 3: you arrive 7 days after it.'],
  [3, 4, ' falls on the way, on days 3 and 7. The next is day 11: you arrive 1 day before it.'],
  [2, 2, ' falls 4 times on the way, from day 2. The next is day 10: you arrive on the day.'],
  [12, 7, ', day 12: you arrive 2 days before it.'],
])('a countdown on day %i, every %s, is held against each of its days', (day, every, words) => {
  const table = alwaysMild(atDawn(undefined, { days: 20 }));
  const { plan, odds } = forecast(table, legs(table, '80 road'));
  expect(deadlines(due(table, day, every).campaign, plan, odds)).toMatchObject([{ words }]);
});

test('turning back on any day is promised only when the checks bear it out', () => {
  const turnBack = ({ campaign, party }) => lastDayToTurnBack(campaign, party.route);
  expect([turnBack(inForest(19)), turnBack(inForest(0))]).toEqual(['any', 'none']);
});

describe('the shopping list', () => {
  test('counts what companions carry, since play eats it', () => {
    const party = ['ada', 'bram', 'cleo', 'dara'].map((id) => character(id));
    const table = alwaysMild(atDawn(party, { ruleset: '5e', days: 0 })).give('pack', 'ada', 'food', 40);
    const route = legs(table, '80 road');
    const { list } = forecast(table, route);
    expect(list.buy).toBe('4 rations');
    table.play({ type: 'restock', days: list.days, water: true });
    expect(table.journal).toContain('for the journey: 4 rations.');
    expect(forecast(table, route)).toMatchObject({ odds: { short: 0 }, list: { buy: '' } });
  });

  test('counts the stores before it fills a pack', () => {
    const table = alwaysMild(atDawn(undefined, { ruleset: '5e', days: 2 })).give('sack', STORES, 'food', 1);
    const [pack] = itemsOf(table.campaign, 'ada').filter(({ kind }) => kind === 'food');
    const roomy = new Table({
      ...table.campaign,
      items: { ...table.campaign.items, [pack.id]: { ...pack, full: 9000 } },
    });
    expect(forecast(roomy, legs(roomy, '24 road')).list.buy).toBe('1 ration');
  });

  test("does not water animals from a character's skins", () => {
    const table = alwaysMild(atDawn([character('ada'), horse('dun')], { days: 0 })).give('cask', 'ada', 'water', 200);
    const route = legs(table, '16 road');
    table.play({ type: 'restock', days: forecast(table, route).list.days, water: true });
    expect(forecast(table, route).odds.short).toBe(0);
  });
});
