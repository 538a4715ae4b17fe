import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { groupOf, sceneOf } from '../../src/model/campaign';
import { primaryStep } from '../../src/rules/day/together';
import { characters } from '../../src/rules/sheets/members';
import { Table } from '../support/table';
import * as checks from './changedPlans';
import { playOut, randomPlay, type Turn } from './randomPlay';

/** `RUNS=1000` searches further. */
const numRuns = Number(process.env.RUNS ?? 40);

function judge(check, turns) {
  const memory = {};
  for (const turn of turns) {
    try {
      const { id } = groupOf(turn.before);
      memory[id] ??= {};
      check({ ...turn, after: turn.after.groups[id] ? sceneOf(turn.after, id) : turn.after }, memory[id]);
    } catch (error) {
      error.message += `\nafter ${JSON.stringify(turn.command)}`;
      throw error;
    }
  }
}

function reachesNextMorning(campaign) {
  const table = new Table(campaign);
  const { day } = table.party;
  for (let presses = 0; presses < 300 && table.party.day === day && characters(table.campaign).length > 0; presses++)
    // Only the GM ends a visit to a site.
    table.play(table.party.site && table.dues.length === 0 ? { type: 'comeOut' } : primaryStep(table.campaign).command);
  if (characters(table.campaign).length > 0) expect(table.party.day).toBeGreaterThan(day);
}

describe.each(['strain', '5e'] as const)('when %s plans change', { timeout: 3_600_000 }, (ruleset) => {
  const always = (seed: number, check: (turns: Turn[]) => void) =>
    fc.assert(
      fc.property(randomPlay(ruleset), (play) => check(playOut(play).turns)),
      { seed, numRuns, endOnFailure: true },
    );

  test('needs are paid once, nothing moves by itself, events keep their own, and nothing is dropped or claimed', () =>
    always(21, (turns) => {
      for (const check of Object.values(checks)) judge(check, turns);
    }));

  test('from every state the primary button leads to the next morning, with food or without', () =>
    always(22, (turns) => {
      for (const [n, { after }] of turns.entries()) {
        const empty = Object.entries(after.items).map(([id, item]) => [id, { ...item, amount: 0 }]);
        reachesNextMorning(n % 4 === 3 ? { ...after, items: Object.fromEntries(empty) } : after);
      }
    }));
});
