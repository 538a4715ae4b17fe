import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blankCampaign, groupOf, RECORD_SCHEMAS, sceneInView } from '../../src/model/campaign';
import { apply } from '../../src/model/log/apply';
import { linesOf, reversed } from '../../src/model/log/facts';
import { faultIn } from '../../src/model/values';
import { openDues } from '../../src/rules/engine/dues';
import { loadedRuleset } from '../../src/rules/engine/ruleset';
import { preview } from '../../src/rules/play/decide';
import { askFor } from '../../src/rules/rolls/rolls';
import { foundingFacts } from '../../src/rules/setup/start';
import { beforeDeeds, deedsOf, replayed } from '../../src/rules/sheets/history';
import { campaignOf, EVERY_RULESET, GAME_IDS, Table } from '../support/table';
import { playOut, randomPlay } from './randomPlay';

/** `RUNS=1000` searches further. */
const numRuns = Number(process.env.RUNS ?? 25);
const PRICED = [
  'move',
  'keepGoing',
  'activity',
  'makeCamp',
  'untilBedtime',
  'passTime',
  'rest',
  'explore',
  'stray',
  'follow',
];

describe.each(EVERY_RULESET)('random %s play', { timeout: 600_000 }, (ruleset) => {
  let seed = 0;
  // One interpreter plays all the games, so they share the search.
  const isGame = GAME_IDS.includes(ruleset);
  const always = (name: string, check: (played: ReturnType<typeof playOut>) => void) => {
    const options = { seed: ++seed, numRuns: isGame ? Math.ceil(numRuns / GAME_IDS.length) : numRuns };
    test(name, () =>
      fc.assert(
        fc.property(randomPlay(ruleset), (play) => check(playOut(play))),
        options,
      ),
    );
  };

  always('stock never goes negative, and every record stays valid', ({ turns }) => {
    for (const { before, after, label } of turns) {
      expect(label).toMatch(/\S/);
      expect(Object.values(after.items).filter(({ amount, full }) => amount < 0 || amount > full)).toEqual([]);
      for (const [part, schema] of Object.entries(RECORD_SCHEMAS))
        for (const [id, record] of Object.entries(after[part]))
          if (record !== before[part][id]) expect(faultIn(schema, record)).toBeNull();
    }
  });

  always('doing the kept deeds again gives the sheets as they are', ({ turns }) => {
    for (const { after } of turns.filter((_, at) => at % 5 === 4)) {
      const { creatures, items } = replayed(beforeDeeds(after), deedsOf(after));
      expect({ creatures, items }).toEqual({ creatures: after.creatures, items: after.items });
    }
  });

  always('a tap adds its deeds, and rewrites none', ({ turns }) => {
    const changes = turns.flatMap(({ facts }) => facts.filter((fact) => fact.in === 'deeds'));
    expect(changes.filter(({ before, after }) => before && after)).toEqual([]);
  });

  always('undo restores the exact state', ({ turns, table }) => {
    let state = table.campaign;
    for (const { before, facts } of turns.toReversed()) {
      state = sceneInView(apply(state, JSON.parse(JSON.stringify(reversed(facts)))));
      deepStrictEqual(state, before);
    }
  });

  always('replaying the log gives the state, also through JSON', ({ start, turns, table }) => {
    const log = [...foundingFacts(start), ...turns.flatMap(({ facts }) => facts)];
    deepStrictEqual(apply(blankCampaign(), log), campaignOf(table.campaign));
    deepStrictEqual(apply(blankCampaign(), JSON.parse(JSON.stringify(log))), campaignOf(table.campaign));
  });

  always('undoing and trying another order rerolls nothing', ({ turns }) => {
    for (const { after } of turns.filter((turn) => openDues(turn.after).length > 1).slice(0, 4)) {
      const faces = (last: boolean) => {
        const table = new Table(after);
        for (;;) {
          const due = openDues(table.campaign)
            .filter((open) => askFor(table.campaign, open))
            .at(last ? -1 : 0);
          if (!due) break;
          table.play({ type: 'answer', due: due.id, answer: { by: 'app' } });
        }
        return new Map(table.lines.flatMap(({ key, roll }) => (roll ? [[key, roll.faces]] : [])));
      };
      const [forwards, backwards] = [faces(false), faces(true)];
      // Two Supply Checks can draw on the same stores, so one order may need a roll that the other does not.
      for (const [key, rolled] of forwards) if (backwards.has(key)) expect(backwards.get(key)).toEqual(rolled);
    }
  });

  // A game's rolls follow from one another, so a preview cannot list them. tests/rules/procedure checks its prices.
  if (isGame) return;

  always("a preview's time and rolls owed equal the result's", ({ turns }) => {
    for (const { before, command, after, facts } of turns.filter(
      (turn) => PRICED.includes(turn.command.type) && !turn.command.onward,
    )) {
      const price = preview(before, command);
      // Its price holds only if the party is not lost, which the rules' own tests cover.
      if (price.dues.some(({ kind }) => kind === 'navigate' || kind === 'moor')) continue;
      const table = new Table(after);
      // An encounter cuts a run short, which no preview can know.
      if (command.type === 'keepGoing' && table.dues.some(({ kind }) => kind === 'encounter')) continue;
      const rolls = (campaign, dues) =>
        dues.filter((due) => !before.dues[due.id] && askFor(campaign, due)).map(({ id }) => id);
      const made = linesOf(facts).flatMap(({ roll, key }) => (roll && !before.dues[key] ? key : []));
      const owed = [...made, ...rolls(after, table.dues)].sort();
      const priced = rolls(price.after, price.dues).sort();
      // When the app rolls at once, an early result can make a later roll pointless.
      if (before.settings.playerDice === 'app') expect(priced).toEqual(expect.arrayContaining(owed));
      else expect(priced).toEqual(owed);
      if (command.type === 'rest' || command.type === 'untilBedtime') table.until(() => table.dues.length === 0);
      expect(table.party.awake - groupOf(before).awake).toBe(price.minutes);
    }
  });

  test('the generator gets every kind of command accepted', () => {
    const played = fc.sample(randomPlay(ruleset), { seed: 1, numRuns: 80 }).flatMap((play) => playOut(play).turns);
    const types = new Set(played.map(({ command }) => command.type));
    const never = Object.keys(loadedRuleset(ruleset).handlers).filter((type) => !types.has(type));
    // Nobody dies under the Strain rules.
    expect(never).toEqual(ruleset === 'strain' ? ['takeOut'] : []);
  });
});
