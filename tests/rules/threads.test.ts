import { describe, expect, test } from 'vitest';
import { ONE } from '../../src/model/values';
import { allThreads, pagesOnDay, threadBooks, threadOf, threadsMet } from '../../src/model/world/threads';
import { payReward } from '../../src/rules/day/reward';
import { publicLines, publicTable } from '../../src/rules/exchange/playersView';
import { gmOpening, threadsFor } from '../../src/rules/exchange/threadWords';
import { inPurse } from '../../src/rules/sheets/purse';
import { writePlace } from '../../src/rules/travel/map/writePlace';
import { onTheRoad, RULESET_IDS, Table } from '../support/table';

const job = (set = {}) => ({
  id: 'job',
  order: 0,
  name: 'The mill',
  kind: 'job',
  day: null,
  every: null,
  knownTo: 'gm',
  creature: null,
  ...set,
});
const put = (set = {}) => ({ type: 'thread', thread: job(set) });

describe.each(RULESET_IDS)('a thread under %s', (ruleset) => {
  const start = () => onTheRoad(undefined, { ruleset });

  test('comes back at its place and at its last step, until it ends', () => {
    const table = start().rule((draft) => writePlace(draft, { name: 'The ford' }));
    const places = [table.party.spot];
    expect(threadsMet(table.play(put({ places })).campaign)).toEqual(['job']);
    expect(threadsMet(table.play(put({ clock: { steps: 2, filled: 1 } })).campaign)).toEqual([]);
    expect(threadsMet(table.play(put({ clock: { steps: 2, filled: 2 } })).campaign)).toEqual(['job']);
    expect(threadsMet(table.play(put({ places, ended: 'failed' })).campaign)).toEqual([]);
  });

  test('stops its morning unless it has ended', () => {
    const morning = (set) =>
      start()
        .play(put({ day: 3, ...set }), { type: 'setDay', day: 3 })
        .dues.map(({ kind }) => kind);
    expect([morning({}), morning({ ended: 'done' })]).toEqual([['countdown'], []]);
  });

  test.each(['gm', 'all'])('known to %s pays its reward once, and is named only if told', (knownTo) => {
    const table = start().play(put({ knownTo }), put({ knownTo, reward: 50 * ONE, ended: 'done' }));
    table.rule((draft) => payReward(draft, 'job'));
    expect(() => table.rule((draft) => payReward(draft, 'job'))).toThrow();
    expect(inPurse(table.campaign, 'stores')).toBe(50 * ONE);
    expect(JSON.stringify(publicLines(table.lines)).includes('The mill')).toBe(knownTo === 'all');
  });

  test('keeps its notes when its countdown is changed, and keeps them from the players’ export', () => {
    const countdown = { id: 'job', order: 0, name: 'The mill', day: 5, every: null, knownTo: 'all', creature: null };
    const { campaign } = start().play(put({ notes: 'He lies', text: 'Find him' }), put({ id: 'cult' }), {
      type: 'countdown',
      countdown,
    });
    expect([threadOf(campaign, 'job').notes, allThreads(campaign).length]).toEqual(['He lies', 2]);
    expect(threadsFor(campaign, false)).toEqual([{ title: 'The mill', parts: ['Job · in 4 days', 'Find him'] }]);
  });

  test('opens the GM’s recap as near, moved or open', () => {
    const cult = (filled) => put({ id: 'cult', clock: { steps: 6, filled } });
    const { campaign } = start().play(put({ day: 4 }), put({ id: 'far', day: 40 }), cult(0), cult(1));
    expect(gmOpening(campaign, 1).map(({ name, threads }) => `${name}: ${threads.map(({ id }) => id)}`)).toEqual([
      'Nearby: job',
      'Changed in secret: cult',
      'Open: far',
    ]);
  });

  test('is drawn from a table without repeats, which remembers who told it', () => {
    const rows = ['A', 'B', 'C'].map((text) => ({ text, weight: 1, range: null, calls: null }));
    const value = { id: 'talk', order: 0, name: 'Talk', dice: null, terrain: null, time: 'any', once: true, rows };
    const roll = (by) => ({ type: 'rollOnTable', table: 'talk', by });
    const table = start().play({ type: 'putListed', in: 'encounterTables', value }, ...['Ann', 'Bo', 'Cy'].map(roll));
    expect(
      table.lines
        .slice(-3)
        .map(({ text, why }) => `${text} ${why}`)
        .sort(),
    ).toEqual(
      table.campaign.encounterTables.talk.rows.map(
        ({ text, toldBy }) => `Talk: ${text} Drawn without repeats, told by ${toldBy}`,
      ),
    );
    expect(table.attempt(roll('Di')).objections[0].reason).toBe(
      'Every row of Talk has been drawn. Restore one to go on.',
    );
  });
});

test('the players are sent a told thread’s words, and no more of it, until it ends', () => {
  const told = { knownTo: 'all', text: 'Find him', notes: 'He lies', reward: ONE, clock: { steps: 4, filled: 1 } };
  const table = onTheRoad().play(put(told), put({ id: 'cult' }));
  const { knownTo: _knownTo, ...sent } = job({ text: 'Find him', shared: true });
  expect(publicTable(table.campaign).countdowns).toEqual([sent]);
  expect(publicTable(table.play(put({ ...told, ended: 'done' })).campaign).countdowns).toBeUndefined();
});

const withMany = (many: number, set = (_n: number) => ({})) => {
  const books = threadBooks(Array.from({ length: many }, (_, n) => job({ id: `t${n}`, order: n + 1, ...set(n) })));
  return new Table({ ...onTheRoad().campaign, ...books });
};

test('one thread too many is refused by name', () => {
  expect(withMany(1000).attempt(put()).objections[0].reason).toMatch(/holds 1000 threads/);
  const told = withMany(40, () => ({ knownTo: 'all' }));
  expect(told.attempt(put({ knownTo: 'all' })).objections[0].reason).toMatch(/hold 40 open threads/);
  expect(told.attempt(put()).ok).toBe(true);
});

test('among 500 threads, a day reads none, Day names two pages, and a change reads one', () => {
  const { campaign } = withMany(500, (n) => ({ day: 10 + n }));
  const read = new Set<string>();
  const watched = ([id, page]) => [id, new Proxy(page, { get: (cells, cell) => read.add(id) && cells[cell] })];
  const threads = Object.fromEntries(Object.entries(campaign.threads).map(watched));
  const table = new Table({ ...campaign, threads });
  table.until(() => table.party.day === 2);
  expect([read.size, pagesOnDay(table.campaign).length]).toEqual([0, 2]);
  table.play(put({ id: 't7', ended: 'done' }));
  expect(read.size).toBe(1);
});
