import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { byId, groupOf, inOrder, sceneOf } from '../../src/model/campaign';
import { creaturesIn, groupWith, otherGroups, playedGroups, vehicles, vehiclesIn } from '../../src/model/groups';
import { isPurse, NEEDS, STORES, SUPPLIES } from '../../src/model/party/creature';
import { dayOf } from '../../src/model/party/deed';
import { inGroup } from '../../src/model/party/member';
import { FIRST_GROUP } from '../../src/model/party/party';
import { mapValues, sum } from '../../src/model/values';
import { primaryStep } from '../../src/rules/day/together';
import { subjectIn } from '../../src/rules/engine/draft';
import { waiting } from '../../src/rules/engine/dues';
import { isDuring } from '../../src/rules/engine/phases';
import { withTheirOwn } from '../../src/rules/play/splitUp';
import { sampleCampaign } from '../../src/rules/setup/sample';
import { paid } from '../../src/rules/sheets/eating';
import { deedsOf } from '../../src/rules/sheets/history';
import { present } from '../../src/rules/sheets/members';
import { isWithParty, mealOn, supplyFor, total } from '../../src/rules/sheets/stock';
import { only } from '../../src/rules/travel/regroup';
import { EVERY_RULESET, founding, Table } from '../support/table';

const RUNS = { numRuns: Number(process.env.RUNS ?? 6), seed: 19, endOnFailure: true };
const number = fc.noBias(fc.nat(9999));
const taps = (most: number) => fc.array(fc.tuple(number, number), { maxLength: most, size: 'max' });

function stocked(ruleset: string, seed: number) {
  const table = new Table(sampleCampaign(founding(ruleset, `s${seed}`)));
  table.set({ navigation: seed % 2 === 0, waterAndFeed: true, playerDice: 'app', danger: 'deadly' });
  for (const kind of SUPPLIES) table.give(kind, 'stores', kind, 50 + (seed % 300));
  if (seed % 3 === 0) table.by('wagon').give('cargo', 'wagon', 'food', 17).by('foot');
  table.play({ type: 'editItem', id: 'bram.food', set: { amount: 0 } });
  return table.play({ type: 'purse', owner: 'stores', amount: 10 * seed });
}

function splitting({ campaign }: Table, choice: number) {
  const all = [...present(campaign), ...vehicles(campaign)].map(({ id }) => id);
  const chosen = all.filter((_, at) => ((choice * 7919) >> at) % 3 === 0);
  return { type: 'splitUp', ids: choice % 4 ? withTheirOwn(campaign, chosen) : chosen, force: 'warning' } as const;
}

/** What there is of each supply and of money, counting what has been eaten today, and who there is. */
function holdings({ campaign, party }: Table) {
  const eaten = (supply) =>
    inOrder(campaign.creatures).flatMap((one) =>
      NEEDS.filter((need) => supplyFor(one, need) === supply).map((need) =>
        paid(mealOn(one, need, party.day) ?? { took: [] }),
      ),
    );
  const held = inOrder(campaign.items).filter(({ owner }) => groupWith(campaign, owner));
  const along = playedGroups(campaign).map(({ id }) => sceneOf(campaign, id));
  return {
    supplies: SUPPLIES.map((supply) => total(held.filter(({ kind }) => kind === supply)) + sum(eaten(supply))),
    money: total(held.filter(isPurse)),
    members: along.flatMap((scene) => [...present(scene), ...vehicles(scene)].map(({ id }) => id)).sort(),
  };
}

/** A group, its sheets and its goods, in terms that do not depend on which group it is. */
function outcome(scene) {
  const { id: _id, order: _order, grid: _grid, ...group } = groupOf(scene);
  const sheets = creaturesIn(scene, groupOf(scene).id).map((one) => inGroup(one, FIRST_GROUP));
  const goods = inOrder(scene.items).filter((item) => isWithParty(scene, item));
  const bare = (meal) => meal && { ...meal, took: paid(meal) };
  return {
    group,
    sheets: sheets.map((one) => ({ ...one, ate: bare(one.ate), drank: bare(one.drank) })),
    goods: goods.map(({ name, amount }) => `${name} ${amount}`).sort(),
  };
}

/** The same group as the only one of a campaign. */
function alone({ campaign }: Table, id: string) {
  const scene = sceneOf(campaign, id);
  const own = (all) => byId(all.map((one) => inGroup(one, FIRST_GROUP)));
  const items = inOrder(scene.items).filter(({ owner }) => groupWith(scene, owner).id === id);
  const isOwnKey = (key: string) => id !== FIRST_GROUP || !key.includes(':');
  return new Table({
    ...campaign,
    about: { ...campaign.about, inView: FIRST_GROUP },
    groups: { [FIRST_GROUP]: { ...groupOf(scene), id: FIRST_GROUP } },
    creatures: own(creaturesIn(scene, id)),
    vehicles: own(vehiclesIn(scene, id)),
    items: byId(items.map((item) => (item.owner === id ? { ...item, owner: STORES } : item))),
    ledger: mapValues(scene.ledger, (page) => only(page, isOwnKey)),
  });
}

describe.each(EVERY_RULESET)('under %s', (ruleset) => {
  test('splitting and joining conserve everything, and everyone eats and rests once a day', () => {
    let joins = 0;
    const property = fc.property(number, taps(90), (seed, all) => {
      const table = stocked(ruleset, seed);
      for (const [kind, choice] of all) {
        const others = otherGroups(table.campaign);
        const id = others[choice % others.length]?.id ?? 'none';
        const regroup = [
          splitting(table, choice),
          splitting(table, choice),
          { type: 'joinUp', id },
          { type: 'viewGroup', id },
        ][kind % 9];
        const [before, { day }] = [holdings(table), table.party];
        const command = regroup ?? primaryStep(table.campaign).command;
        const { ok } = table.attempt({ ...command, force: 'rule' });
        expect(ok || regroup !== undefined, command.type).toBe(true);
        if (regroup) expect(holdings(table)).toEqual(before);
        if (ok && command.type === 'joinUp') joins++;
        expect(inOrder(table.campaign.groups).map((group) => [group.day, group.weather])).toEqual(
          inOrder(table.campaign.groups).map(() => [table.party.day, table.party.weather]),
        );
        if (table.party.day === day) continue;
        const done = deedsOf(table.campaign).filter((deed) => dayOf(deed) === day);
        for (const who of holdings(table).members.filter((one) => table.campaign.creatures[one])) {
          expect(done.filter(({ sheet, does }) => sheet === who && does === 'rest')).toHaveLength(1);
          // A procedure's own rules say who eats, and when.
          if (!table.rules.supplies.byOwnRules) expect(table.sheet(who).ate.day).toBeGreaterThanOrEqual(day);
        }
      }
    });
    fc.assert(property, RUNS);
    expect(joins).toBeGreaterThan(3);
  });

  test('a group that never meets another ends as it would in a campaign of its own', () => {
    const property = fc.property(
      number,
      fc.nat(5),
      fc.array(number, { minLength: 40, maxLength: 40 }),
      (seed, presses, choices) => {
        const table = stocked(ruleset, seed);
        for (let n = 0; n < presses || table.dues.length > 0; n++) table.play(table.step.command);
        if (!choices.some((choice) => table.attempt(splitting(table, choice)).ok))
          throw new Error('No split was allowed.');
        const ids = playedGroups(table.campaign).map(({ id }) => id);
        const apart = Object.fromEntries(ids.map((id) => [id, alone(table, id)]));
        const { dice } = table;
        // The same dice: each group's own, and the world's for the weather.
        const isShared = (rule, subject) => rule === 'weather' || table.campaign.creatures[subject];
        for (const id of ids)
          apart[id].dice = (key, ...rest) => {
            const [day, rule, subject, ...more] = key.split('/');
            return dice(
              [day, rule, isShared(rule, subject) ? subject : subjectIn(id, subject), ...more].join('/'),
              ...rest,
            );
          };
        const last = table.party.day + 1;
        const hasRested = ({ campaign }: Table) => isDuring(campaign, 'account') && !waiting(campaign);
        const next = (one: Table, choice: number) =>
          isDuring(one.campaign, 'travel') && one.dues.length === 0 && one.party.travelled < 540 && choice % 4
            ? { type: 'move', move: { terrain: choice % 3 ? 'plains' : 'forest', way: 'land' } }
            : one.step.command;
        for (let n = 0; !ids.every((id) => hasRested(apart[id]) && apart[id].party.day === last); n++) {
          expect(n, 'presses in two days').toBeLessThan(300);
          const choice = choices[n % choices.length] + n;
          const awake = ids.filter((id) => !hasRested(apart[id]));
          if (awake.length === 0) {
            for (const one of [table, ...Object.values(apart)]) one.play({ type: 'newDay', roll: false });
            continue;
          }
          const id = awake[choice % awake.length];
          if (table.party.id !== id) table.play({ type: 'viewGroup', id });
          // The weather that one group has rolled is there for the other.
          while (table.party.weather && !apart[id].party.weather) apart[id].play({ type: 'weather' });
          const command = { ...next(table, choice >> 1), force: 'rule' } as const;
          expect(apart[id].attempt(command).ok).toBe(table.attempt(command).ok);
        }
        for (const id of ids) expect(outcome(sceneOf(table.campaign, id))).toEqual(outcome(apart[id].campaign));
      },
    );
    fc.assert(property, RUNS);
  });
});
