import { expect, test } from 'vitest';
import { byId, sceneOf } from '../../src/model/campaign';
import { apply } from '../../src/model/log/apply';
import { decide } from '../../src/rules/play/decide';
import { campaignOf, loaded, move, onTheRoad } from '../support/table';

test('a move and passing time change the group that they are given to, and not the one in view', () => {
  const table = onTheRoad();
  const first = table.party;
  let campaign = { ...campaignOf(table.campaign), groups: byId([first, { ...first, id: 'second' }]) };
  for (const command of [move('desert'), { type: 'passTime', minutes: 30 }]) {
    const decision = decide(sceneOf(campaign, 'second'), command, loaded(20));
    expect(decision.ok).toBe(true);
    campaign = apply(campaign, decision.facts);
  }
  expect(campaign.groups.second).toMatchObject({ awake: first.awake + 60 + 30, here: { terrain: 'desert' } });
  expect(first.here.terrain).toBe('plains');
  expect(campaign.groups[first.id]).toEqual(first);
  expect(campaign.about.inView).toBe(first.id);
});
