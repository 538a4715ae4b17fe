import { expect, test } from 'vitest';
import { groupOf, inOrder, itemsOf } from '../../src/model/campaign';
import { Draft } from '../../src/rules/engine/draft';
import { sampleCampaign } from '../../src/rules/setup/sample';
import { enterHex, objectionsTo } from '../../src/rules/travel/crossing';
import { founding, Table } from '../support/table';

const sample = (ruleset: 'strain' | '5e' = 'strain') => new Table(sampleCampaign({ ...founding(), ruleset }));

test('writing to the group changes neither the start, a snapshot nor the draft that a trial came from', () => {
  const { campaign } = sample();
  const draft = new Draft(campaign, null);
  draft.setGroup({ hexes: 1 });
  const snapshot = draft.snapshot();
  draft.setGroup({ hexes: 2 });
  draft.trial((trial) => trial.setGroup({ hexes: 3 }));
  expect([campaign, snapshot, draft.scene].map((scene) => groupOf(scene).hexes)).toEqual([0, 1, 2]);
});

test('lists of records follow a change of amount, of owner and of order', () => {
  const { campaign } = sample();
  const draft = new Draft(campaign, null);
  const [first] = itemsOf(campaign, 'ada');
  for (const set of [{ amount: 1 }, { amount: 2 }, { owner: 'bram' }, { order: 999 }, { amount: 3 }]) {
    draft.change({ type: 'patch', in: 'items', id: first.id, set });
    const afresh = structuredClone({ items: draft.scene.items });
    expect(inOrder(draft.scene.items)).toEqual(inOrder(afresh.items));
    for (const owner of ['ada', 'bram']) expect(itemsOf(draft.scene, owner)).toEqual(itemsOf(afresh, owner));
  }
  expect(itemsOf(campaign, 'ada')[0]).toBe(first);
});

test.each(['strain', '5e'] as const)('the objections heard before a move are those that making it raises: %s', (id) => {
  const heard = new Set();
  for (const minutes of [0, 470, 480, 600, 950]) {
    const draft = new Draft(sample(id).campaign, null);
    draft.setGroup({ travelled: minutes, awake: minutes });
    for (const terrain of ['plains', 'water'])
      for (const way of ['land', 'road', 'boat', 'portage'] as const) {
        const objections = objectionsTo(draft.scene, { terrain, way });
        expect(objections).toEqual(draft.trial((trial) => enterHex(trial, { terrain, way })));
        for (const { rule } of objections) heard.add(rule);
      }
  }
  expect([...heard]).toEqual(expect.arrayContaining(['C1', 'S11', id === '5e' ? 'F14' : 'S16']));
});
