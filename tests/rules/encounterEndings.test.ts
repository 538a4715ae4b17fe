import { describe, expect, test } from 'vitest';
import { ENDINGS } from '../../src/rules/day/encounterCommands';
import { publicLines } from '../../src/rules/exchange/playersView';
import { whatIsMet } from '../../src/rules/world/whatIsMet';
import { character, loaded, onTheRoad, Table } from '../support/table';

const read = (table: Table) =>
  publicLines(table.lines).flatMap(({ topic, text }) => (topic === 'encounter' ? text : []));
const end = (ending = 'fled') => ({ type: 'encounter', choice: 'run', ending }) as const;

/** Meets the first of these rows, each of which calls the next. */
function meeting(...texts: string[]) {
  const table = onTheRoad();
  table.dice = loaded(2);
  texts.forEach((text, n) => {
    const rows = [{ text, weight: 1, range: null, calls: n + 1 < texts.length ? `t${n + 1}` : null }];
    const value = { id: `t${n}`, order: 0, name: 'Own', dice: null, terrain: null, time: 'any', rows };
    table.play({ type: 'putListed', in: 'encounterTables', value });
  });
  return table.play({ type: 'callEncounter', table: 't0' });
}

describe('what the players read of an encounter (C15)', () => {
  test('is what they met, while the GM keeps the whole row', () => {
    const table = meeting('2d4 bandits. They work for the mayor').play(end('talked'));
    expect(read(table)).toEqual(['4 bandits. The party talked.']);
    expect(table.journal).toContain('4 bandits. They work for the mayor. The party talked.');
  });

  test.each([
    ['5 bandits, who work for the mayor', '5 bandits'],
    ['5 bandits; the mayor pays them', '5 bandits'],
    ['Bandits: the mayor pays them', 'Bandits'],
    ['Bandits (paid by the mayor)', 'Bandits'],
    ['Bandits [GM: paid]', 'Bandits'],
    ['Half-orcs - paid by the mayor', 'Half-orcs'],
    ['Bandits—paid by the mayor', 'Bandits'],
    ['Bandits\nPaid by the mayor', 'Bandits'],
    ['Bandits %%paid%%', 'Bandits'],
    ['山賊。市長の手下', '山賊'],
    ['1,000 rats. Plague', '1,000 rats'],
    ['2–5 wolves', '2–5 wolves'],
    ['Wolves (5), starving', 'Wolves (5)'],
    ['(secretly a dragon) A monk', 'Something'],
  ])('of %j is %j', (row, met) => expect(whatIsMet(row)).toBe(met));

  test('leaves out a row that leads up to it, and a row that adds to it', () => {
    expect(read(meeting('Spies, dressed as:', '2d4 pilgrims', 'Paid by the mayor').play(end()))).toEqual([
      '4 pilgrims. The party fled.',
    ]);
  });

  test("can be the GM's own words, which go with the row that they were for", () => {
    const reworded = () =>
      meeting('A dragon in disguise').play({ type: 'encounterTelling', shown: 'A tall, thin monk' });
    expect(read(reworded().play(end()))).toEqual(['A tall, thin monk. The party fled.']);
    const changed = reworded().play({ type: 'encounterDetail', detail: 'text', text: 'Wolves. Rabid' }, end());
    expect(read(changed)).toEqual(['Wolves. The party fled.']);
    expect(reworded().objection({ type: 'encounterTelling', shown: ' ' }).reason).toMatch(/^Say what/);
  });

  test('is nothing once it is kept, through a roll, another draw and a restart', () => {
    const table = meeting('Bandits').play({ type: 'encounterTelling', kept: true });
    table.play({ type: 'callCheck', who: ['ada'], skill: 'perception', dc: 10 }).roll(10);
    table.play({ type: 'encounter', choice: 'reroll' }).pass(10);
    const restarted = new Table(JSON.parse(JSON.stringify(table.campaign))).play(end());
    expect([restarted.journal, read(restarted)]).toEqual(['Bandits. The party fled.', []]);
  });
});

describe.each(['strain', '5e'] as const)('an ending leaves the clock at the encounter (C8, %s)', (ruleset) => {
  /** Only the Encounter Roll with this word in its key hits. */
  function met(during: 'evening' | 'night') {
    const table = onTheRoad([character('ada', { exhausted: 1 })], { ruleset, settings: { encounters: 'percent' } });
    table.dice = (key, sides) => (sides !== 100 ? Math.min(3, sides) : key.includes(during) ? 1 : 100);
    return table.play({ type: 'halt' }).until(() => table.dues[0]?.kind === 'encounter');
  }

  test.each(ENDINGS)('in open time, the party can leave after it has %s', (ending) => {
    const table = met('evening');
    const { awake } = table.party;
    expect(awake).toBeLessThan(120);
    table.play(end(ending), { type: 'travelOn' });
    expect([table.party.awake, table.party.phase, table.dues]).toEqual([awake, 'travel', []]);
    expect(table.go('road').party.awake).toBe(awake + 60);
  });

  test('in the night, leaving gives up the rest', () => {
    const table = met('night').play(end());
    expect([table.party.awake, table.step.label]).toEqual([18 * 60, 'Sleep on']);
    table.play({ type: 'travelOn' });
    expect([table.party.awake, table.party.phase, table.dues]).toEqual([18 * 60, 'travel', []]);
    expect(table.sheet('ada').exhausted).toBe(1);
    expect(table.go('road', 1, 'rule').party.awake).toBe(19 * 60);
  });

  test.each(['evening', 'night'] as const)('staying after one in the %s rolls nothing twice', (during) => {
    const table = met(during).play(end('fought'));
    table.until(() => table.party.phase === 'account');
    expect(table.party.awake).toBe(24 * 60);
    expect(table.lines.filter(({ roll }) => roll?.die === 100)).toHaveLength(2);
  });
});
