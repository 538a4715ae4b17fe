import { inOrder, nextOrder } from '../../model/campaign';
import { same } from '../../model/values';
import type { Draft } from '../engine/draft';
import { rulesOf } from '../engine/ruleset';
import { settleMeals } from '../sheets/dailyNeed';
import { endStayIfOver } from '../travel/endOfStay';
import { forgetGone } from '../travel/leftBehind';
import { reroute } from '../travel/route';
import { comeOut } from '../travel/sites/site';

function conveyances({ scene, group }: Draft): unknown[] {
  return [
    group.seats,
    group.hauled,
    inOrder(scene.vehicles),
    inOrder(scene.leftBehind),
    scene.settings.numbers,
    scene.settings.procedure,
  ];
}

function addTerrains(draft: Draft): void {
  for (const terrain of rulesOf(draft.scene).terrains ?? []) {
    const value = { ...terrain, order: nextOrder(draft.scene.terrains) };
    if (!draft.scene.terrains[value.id]) draft.change({ type: 'put', in: 'terrains', id: value.id, value });
  }
}

/** What must hold after any command is seen to here, so that no command can forget it. */
export function withUpkeep(draft: Draft, handle: () => string): string {
  const before = conveyances(draft);
  const { at } = draft.group;
  const { procedure } = draft.scene.settings;
  const label = handle();
  if (label === '') return '';
  if (draft.scene.settings.procedure !== procedure) addTerrains(draft);
  forgetGone(draft);
  const short = settleMeals(draft);
  if (short.length > 0) rulesOf(draft.scene).supplies.afterMeal?.(draft, short);
  endStayIfOver(draft);
  if (draft.group.site && !same(at, draft.group.at)) comeOut(draft, false);
  // The fastest way depends on how the party travels.
  if (conveyances(draft).some((part, at) => part !== before[at])) reroute(draft);
  return label;
}
