import type { Campaign } from '../../model/campaign';
import { type Creature, type Item, isAnimal } from '../../model/party/creature';
import { amount, listed, names } from '../../model/words';
import type { Draft } from '../engine/draft';
import { rulesOf } from '../engine/ruleset';
import { doDeed, onItem, setItem } from '../sheets/deeds';
import { present } from '../sheets/members';
import { STARTING_DAYS } from '../sheets/presets';
import { dailyNeed } from '../sheets/stock';
import { loadOf, poundsOf } from './load';
import { seatOf } from './seats';

// The usual week of water outweighs any animal's capacity, so where load counts it sets out with what it can bear (C12).

/** A mount keeps room for its owner, who may be walking just now. */
function poundsOver({ scene }: Draft, animal: Creature): number {
  const { pounds, capacity } = loadOf(scene, animal);
  const owner = animal.trained ? scene.creatures[animal.owner ?? ''] : undefined;
  const walks = owner && seatOf(scene, owner)?.id !== animal.id;
  const rider = walks ? (owner.body ?? scene.settings.bodies[owner.kind]) + loadOf(scene, owner).pounds : 0;
  return pounds + rider - capacity;
}

/** Only the pack that came by default. One that the GM has sized is the GM's. */
function usualPack(campaign: Campaign, animal: Creature, need: 'water' | 'food'): Item | undefined {
  const item = campaign.items[`${animal.id}.${need}`];
  return item?.owner === animal.id && item.full === animal[need] * STARTING_DAYS ? item : undefined;
}

/** Takes off whole days, water first, and always leaves one. Returns the words for what came off. */
function lighten(draft: Draft, animal: Creature): string[] {
  return (['water', 'food'] as const).flatMap((need) => {
    const supply = need === 'food' ? 'feed' : need;
    const [item, day] = [usualPack(draft.scene, animal, need), dailyNeed(draft.scene, animal, supply)];
    if (!item || day === 0) return [];
    const tooMany = Math.ceil(poundsOver(draft, animal) / poundsOf(rulesOf(draft.scene), supply, day));
    const off = day * Math.min(tooMany, Math.floor(item.amount / day) - 1);
    if (off <= 0) return [];
    doDeed(draft, { does: 'add', ...onItem(draft, item), amount: -off });
    setItem(draft, item, { full: item.amount - off });
    return `${amount(off)} ${item.unit} of ${supply}`;
  });
}

/** Returns the animals whose packs were lightened. */
export function packWhatFits(draft: Draft, who: readonly Creature[]): Creature[] {
  return (draft.scene.settings.load ? who.filter(isAnimal) : []).filter((animal) => {
    const off = lighten(draft, animal);
    const text = `${animal.name} sets out without ${listed(off)}, which it cannot carry.`;
    if (off.length > 0) draft.tell({ topic: 'supplies', text, rules: ['C12'], creature: animal.id });
    return off.length > 0;
  });
}

/** For a party that has yet to set out when its load begins to count. */
export function repackForLoad(draft: Draft): void {
  if (draft.group.day > 1 || draft.group.travelled > 0) return;
  const lightened = packWhatFits(draft, present(draft.scene));
  if (lightened.length === 0) return;
  const reason = `${names(lightened)} cannot carry a week's water and feed, and will set out with what fits. The rest must come from a wagon or the land.`;
  draft.object('warning', 'C12', reason);
}
