import { expect, test } from 'vitest';
import { apply } from '../../src/model/log/apply';
import { difference } from '../../src/model/log/difference';
import { faultInFact, faultInNewFact, faultInWrite } from '../../src/model/log/entrySchema';
import { reversed } from '../../src/model/log/facts';
import { isSound } from '../../src/model/log/soundness';
import { applyWrite } from '../../src/model/log/writes';
import { campaignOf, character, onTheRoad } from '../support/table';

const campaign = campaignOf(onTheRoad().campaign);
const patch = (set) => ({ type: 'patch', in: 'creatures', id: 'ada', set });
const written = (writes) => writes.reduce((so, write) => applyWrite(so, write), campaign);

test.each([
  [[{ type: 'patch', in: 'terrains', id: 'forest', set: { offers: ['water'] } }]],
  [[{ type: 'set', in: 'settings', set: { danger: 'deadly', weatherTable: 'x' } }]],
  [[{ type: 'put', in: 'creatures', id: 'bram', value: character('bram') }]],
  [[patch({ level: 2 }), patch({ level: 3, ate: null }), { type: 'drop', in: 'creatures', id: 'ada' }]],
  [[{ type: 'mark', in: 'ledger', id: '9', set: { a: 1 } }]],
  [[{ type: 'mark', in: 'earlier', id: 'creatures', set: { ada: null } }]],
])('%j is sound, leaves its input alone, and is undone exactly', (writes) => {
  const copy = structuredClone(campaign);
  const after = written(writes);
  const facts = JSON.parse(JSON.stringify(difference(campaign, after)));
  expect(facts.map(faultInFact).filter(Boolean)).toEqual([]);
  expect(after).not.toEqual(copy);
  expect(after).toEqual(apply(campaign, facts));
  expect([campaign, apply(after, reversed(facts))]).toStrictEqual([copy, copy]);
});

test('apply never clamps', () => {
  expect(apply(campaign, difference(campaign, written([patch({ level: 50 })]))).creatures.ada.level).toBe(50);
});

test.each([
  [patch({ level: 0 }), 'Level must be'],
  [patch({ wings: 2 }), 'no field "wings"'],
  [patch({ id: 'bram' }), 'another id'],
  [patch(null), 'no fields'],
  [{ type: 'put', in: 'creatures', id: 'ada', value: character('bram') }, 'another id'],
  [{ type: 'drop', in: 'dragons', id: 'a' }, 'no "dragons"'],
  [{ type: 'drop', in: 'items', id: '__proto__' }, 'malformed'],
  [{ type: 'burn', in: 'items', id: 'a' }, 'unknown kind'],
])('faultInWrite names what is wrong with %j', (write, fault) => {
  expect(faultInWrite(write)).toContain(fault);
});

const { ada } = campaign.creatures;
const change = (after, id = 'ada') => ({ type: 'change', in: 'creatures', id, before: ada, after });

test.each([
  [change({ ...ada, level: 0 }), 'Level must be'],
  [change({ ...ada, id: 'bram' }), 'another id'],
  [change({ ...ada, name: undefined }), '“name” is missing or wrong.'],
  [{ type: 'change', in: 'dragons', id: 'a', before: null, after: null }, 'no "dragons"'],
  [{ type: 'change', in: 'fog', id: 'a', before: { 1: null }, after: { 1: -1 } }, 'A count must be'],
  [{ type: 'line', line: { day: 0, time: 0, topic: 'note', text: '' } }, 'The day must be'],
])('%j is refused, whether new or stored', (fact, fault) => {
  expect(faultInFact(fact)).toContain(fault);
  expect(faultInNewFact(fact)).toContain(fault);
});

test('a stored change is refused if Undo would make a bad record of it', () => {
  expect(faultInFact({ ...change(ada), before: { ...ada, level: 0 } })).toContain('Level must be');
});

test('only a purse can be stored below zero', () => {
  const owing = (id) => ({ ...campaign, items: { [id]: { ...campaign.items['ada.food'], id, amount: -1 } } });
  expect([isSound(owing('ada.food')), isSound(owing('ada.purse'))]).toEqual([false, true]);
});
