import { expect, test } from 'vitest';
import { apply, applyUndoably } from '../../src/model/apply';
import { faultInFact } from '../../src/model/entrySchema';
import { character, onTheRoad } from '../support/table';

const { campaign } = onTheRoad();
const patch = (set) => ({ type: 'patch', in: 'creatures', id: 'ada', set });

test.each([
  [[{ type: 'set', in: 'settings', set: { danger: 'deadly', weatherTable: 'x' } }]],
  [[{ type: 'put', in: 'creatures', id: 'bram', value: character('bram') }]],
  [[patch({ strain: 1 }), patch({ strain: 2, ate: null }), { type: 'drop', in: 'creatures', id: 'ada' }]],
  [[{ type: 'mark', in: 'ledger', id: '9', set: { a: 1 } }]],
  [[{ type: 'mark', in: 'ledger', id: '1', set: { '1/food/ada/1': null, '1/water/ada/1': null } }]],
])('%j is sound, leaves its input alone, and is undone exactly', (facts) => {
  const copy = structuredClone(campaign);
  const { after, undo } = applyUndoably(campaign, facts);
  expect(facts.map(faultInFact).filter(Boolean)).toEqual([]);
  expect(after).not.toEqual(copy);
  expect(after).toEqual(apply(campaign, facts));
  expect([campaign, apply(after, undo)]).toStrictEqual([copy, copy]);
});

test('apply never clamps', () => {
  expect(apply(campaign, [patch({ strain: 50 })]).creatures.ada.strain).toBe(50);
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
  [{ type: 'line', line: { day: 0, time: 0, topic: 'note', text: '' } }, 'The day must be'],
])('faultInFact names what is wrong with %j', (fact, fault) => {
  expect(faultInFact(fact)).toContain(fault);
});
