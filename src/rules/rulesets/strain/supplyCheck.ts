import * as v from 'valibot';
import { type Campaign, itemsOf } from '../../../model/campaign';
import type { Item } from '../../../model/party/creature';
import { dueSchema } from '../../../model/party/due';
import { type Id, IdSchema, ONE } from '../../../model/values';
import type { Draft } from '../../engine/draft';
import type { DueKind } from '../../engine/dueKind';
import { isDue } from '../../engine/dues';
import { type Handlers, rulesOf } from '../../engine/ruleset';
import { PASS_OR_FAIL } from '../../rolls/rolls';
import { doDeed, onItem } from '../../sheets/deeds';
import { makeUp } from '../../sheets/meals';
import { characters } from '../../sheets/members';
import { timingOf } from '../../sheets/moments';
import { measure, shortOf } from '../../sheets/stock';

/** A character's emptied ration or water item, tagged Consumable, that has not had its check (S30). */
export function allowsSupplyCheck(
  campaign: Campaign,
  item: Item | undefined,
): item is Item & { kind: 'food' | 'water' } {
  if (!item || (item.kind !== 'food' && item.kind !== 'water')) return false;
  return item.consumable && item.amount === 0 && !item.checked && campaign.creatures[item.owner]?.kind === 'character';
}

function owe(draft: Draft, item: Item, asked: boolean): void {
  const id = draft.nextKey(`check-${item.id}`, item.owner);
  draft.owe(supplyCheck, { id, creature: item.owner, item: item.id, at: draft.group.awake, asked });
}

function isOwed({ dues }: Campaign, item: Id): boolean {
  return Object.values(dues).some((due) => isDue(due, supplyCheck) && due.item === item);
}

/** The check is offered to whoever has just gone short. Others can call for it from their sheet. */
export function offerSupplyChecks(draft: Draft, who: readonly Id[]): void {
  const { scene } = draft;
  for (const character of characters(scene).filter(({ id }) => who.includes(id))) {
    for (const item of itemsOf(scene, character.id)) {
      if (allowsSupplyCheck(scene, item) && shortOf(scene, character, item.kind) > 0 && !isOwed(scene, item.id))
        owe(draft, item, false);
    }
  }
}

const SupplyCheckSchema = dueSchema('supplyCheck', { creature: IdSchema, item: IdSchema, asked: v.boolean() });
type SupplyCheckDue = v.InferOutput<typeof SupplyCheckSchema>;

export const supplyCheck: DueKind<SupplyCheckDue> = {
  name: 'supplyCheck',
  schema: SupplyCheckSchema,
  stopsStay: true,
  moot(scene, due) {
    const item = scene.items[due.item];
    const owner = scene.creatures[due.creature];
    return !owner || !allowsSupplyCheck(scene, item) || (!due.asked && shortOf(scene, owner, item.kind) === 0);
  },

  ask: (scene, due) => ({
    title: 'Supply Checks',
    label: scene.items[due.item]?.name ?? 'Supplies',
    rules: ['S30'],
    die: 20,
    bonus: 0,
    dc: scene.settings.supplyCheckDc,
    edge: 'none',
    outcomes: PASS_OR_FAIL,
    optional: true,
  }),

  rolled(draft, due, { outcome }) {
    const item = draft.scene.items[due.item] as Item & { kind: 'food' | 'water' };
    const owner = draft.creature(due.creature);
    if (outcome === null) return { topic: 'roll', text: `${owner.name} makes no Supply Check on ${item.name}.` };
    const amount = outcome === 'success' ? draft.scene.settings.supplyCheckUse * ONE : 0;
    doDeed(draft, { does: 'add', ...onItem(draft, item), amount, checked: true, ...timingOf(draft.scene, due) });
    if (amount === 0) return { topic: 'roll', text: `${owner.name} gets nothing more out of ${item.name}.` };
    makeUp(draft, [owner]);
    return {
      topic: 'roll',
      text: `${owner.name} squeezes ${measure(rulesOf(draft.scene), item.kind, amount)} out of ${item.name}.`,
    };
  },
};

declare module '../../engine/commands' {
  interface Commands {
    supplyCheck: { item: Id };
  }
}

export const supplyCheckHandlers: Handlers = {
  supplyCheck(draft, { item: id }) {
    const item = draft.scene.items[id];
    if (isOwed(draft.scene, id)) return draft.reject('That Supply Check is already waiting on the Day screen.');
    if (!allowsSupplyCheck(draft.scene, item)) {
      return draft.reject(
        "A Supply Check is for a character's emptied Consumable food or water, once each time it empties.",
      );
    }
    owe(draft, item, true);
    return 'calling for a Supply Check';
  },
};
