import { type Campaign, groupOf, itemsOf, type Scene } from '../../model/campaign';
import { creaturesIn, leftWith, storesOfGroup, vehiclesIn } from '../../model/groups';
import {
  type Creature,
  type Item,
  isAnimal,
  isCharacter,
  NEEDS,
  type Need,
  STORES,
  type Supply,
} from '../../model/party/creature';
import { type DeedOf, MOMENTS, momentOf } from '../../model/party/deed';
import { groupIdOf } from '../../model/party/member';
import type { Id } from '../../model/values';
import { names } from '../../model/words';
import type { Draft } from '../engine/draft';
import { rulesOf } from '../engine/ruleset';
import { deedsAhead, doDeed } from './deeds';
import { paid } from './eating';
import { mealToday, shortOf, supplyFor, total } from './stock';

/** How far a creature reaches past its own items: to the stores; to companions too; or even to a character's water. */
export type Reach = 'stores' | 'companions' | 'anyone';

/** Whom a creature can eat from, with its group or where it was left. */
export function sourcesFor(
  campaign: Campaign,
  creature: Creature,
  need: Need,
  reach: Reach,
): Pick<DeedOf<'eat'>, 'stores' | 'lenders'> {
  const group = groupIdOf(creature);
  const stores = [STORES, ...vehiclesIn(campaign, group).map(({ id }) => id)];
  if (reach === 'stores') return { stores };
  const spares = reach !== 'anyone' && need === 'water' && isAnimal(creature);
  const lenders = creaturesIn(campaign, group).filter(
    (other) =>
      other.id !== creature.id &&
      (other.status === 'present' || leftWith(campaign, other.id)) &&
      !(spares && isCharacter(other)),
  );
  return { stores, lenders: lenders.map(({ id }) => id) };
}

/** On a player's phone: whether the party's stores, at the last scan, held what the pack lacks for each day since. */
function storesSuffice(scene: Scene, creature: Creature, need: Need, amount: number): boolean {
  const { table } = scene.player;
  if (!table || creature.status !== 'present') return false;
  const ofSupply = (items: readonly Item[]): number =>
    total(items.filter(({ kind }) => kind === supplyFor(creature, need)));
  const along = table.vehicles.filter((vehicle) => !vehicle.lost && groupIdOf(vehicle) === groupIdOf(table));
  const owners = [storesOfGroup(groupIdOf(table)), ...along.map(({ id }) => id)];
  const stored = ofSupply(table.items.filter(({ owner }) => owners.includes(owner)));
  const lacking = amount - ofSupply(itemsOf(scene, creature.id));
  return stored > 0 && stored >= lacking * Math.max(1, groupOf(scene).day - table.party.day);
}

function anyLeft({ items }: Scene, supply: Supply): boolean {
  for (const id in items) if (items[id]?.kind === supply && items[id].amount > 0) return true;
  return false;
}

/** Eats towards today's need. With an `amount`, that is what the need now is. */
export function serve(
  draft: Draft,
  id: Id,
  need: Need,
  reach: Reach,
  how: Pick<DeedOf<'eat'>, 'amount' | 'byParty'> = {},
): void {
  const { scene, group } = draft;
  const creature = draft.creature(id);
  const meal = mealToday(scene, creature, need);
  const byParty = how.byParty || meal?.byParty;
  const owed = how.amount === undefined ? (meal?.short ?? 0) : how.amount - (meal ? paid(meal) : 0);
  const onTrust = scene.about.role === 'player' && (byParty || storesSuffice(scene, creature, need, owed));
  // A second helping from empty packs changes nothing. Only a history needs it, since food may yet be put before it.
  const isSecond = how.amount === undefined && !how.byParty && !onTrust;
  if (isSecond && !draft.records && !anyLeft(scene, supplyFor(creature, need))) return;
  const isFirst = !meal || deedsAhead(scene).some(({ key }) => key === draft.key(need, id));
  doDeed(draft, {
    does: 'eat',
    sheet: id,
    need,
    ...how,
    ...sourcesFor(scene, creature, need, byParty && reach === 'stores' ? 'companions' : reach),
    ...(onTrust && { onTrust }),
    ...(how.amount !== undefined && { key: draft.key(need, id) }),
    ...(how.amount !== undefined && isFirst && { at: momentOf(group.day, MOMENTS.meal) }),
  });
}

/** Food or water that turns up later in the day makes up the shortfall (S29). */
export function makeUp(draft: Draft, who: readonly Creature[], reach: Reach = 'stores'): void {
  if (rulesOf(draft.scene).supplies.byOwnRules) return;
  for (const need of NEEDS) {
    const isShort = ({ id }: Creature): boolean => shortOf(draft.scene, draft.creature(id), need) > 0;
    const short = who.filter(isShort);
    for (const { id } of short) serve(draft, id, need, reach);
    const helped = short.filter((creature) => !isShort(creature));
    if (helped.length > 0)
      draft.tell({ topic: 'supplies', text: `Today's ${need} is made up for ${names(helped)}.`, rules: ['C4'] });
  }
}

/** Covers the day, and gives back what the morning took (C4). */
export function provide(
  draft: Draft,
  needs: readonly Need[],
  who: readonly Creature[],
  how: Pick<DeedOf<'cover'>, 'toTheBrim' | 'spent'> = {},
): void {
  for (const need of needs) for (const { id } of who) doDeed(draft, { does: 'cover', sheet: id, need, ...how });
}
