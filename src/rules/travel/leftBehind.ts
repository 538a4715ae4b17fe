import { type Campaign, inOrder, itemsOf } from '../../model/campaign';
import { creaturesIn, leftGroups, storesOf, storesOfGroup, vehicles, vehiclesIn } from '../../model/groups';
import { type Creature, type Item, isAnimal, NEEDS, type Vehicle } from '../../model/party/creature';
import type { Group } from '../../model/party/party';
import type { Id } from '../../model/values';
import { amount, listed, names } from '../../model/words';
import type { Draft } from '../engine/draft';
import type { Handlers } from '../engine/ruleset';
import { rulesOf } from '../engine/ruleset';
import { isServed } from '../sheets/dailyNeed';
import { doDeed, onItem, setCreature, setItem } from '../sheets/deeds';
import { provide } from '../sheets/meals';
import { characters, present } from '../sheets/members';
import { isWithParty, mealToday } from '../sheets/stock';
import { rollsAreDue } from './clock';
import { bank, branchOff, type Goods, goodsToMove, isHere, moveMembers, setDown, whereIs } from './regroup';
import { findSeat, hitchUp } from './seating';
import { isHitched, mountOf, wagons } from './seats';

/** Its creatures, its vehicles and its own goods. */
export function membersOf(campaign: Campaign, { id }: Group): (Creature | Vehicle | Item)[] {
  return [...creaturesIn(campaign, id), ...vehiclesIn(campaign, id), ...itemsOf(campaign, storesOfGroup(id))];
}

export function memberName(member: Creature | Vehicle | Item): string {
  return 'amount' in member ? `${member.name} (${`${amount(member.amount)} ${member.unit}`.trim()})` : member.name;
}

/** What these vehicles hold, which stays wherever they do. Empty when they hold nothing. */
export function cargoWords(campaign: Campaign, ids: readonly Id[]): string {
  const cargo = ids.flatMap((id) => itemsOf(campaign, id)).filter(({ amount: held }) => held > 0);
  return listed(cargo.map(memberName));
}

/** Under Strain, leaving mounts or a wagon in mid-travel is losing the conveyance (S12). A spare mount is none. */
function slows({ scene, group }: Draft, ids: readonly Id[]): boolean {
  const animals = present(scene).filter(isAnimal);
  const mountsKept = animals.filter(({ id, trained }) => trained && !ids.includes(id)).length;
  const ridden = characters(scene).map((character) => mountOf(scene, character));
  const missed = (animal: Creature): boolean =>
    ridden.includes(animal) ||
    isHitched(scene, animal) ||
    rulesOf(scene).sheet.isSpent(animal) ||
    (animal.trained && mountsKept < characters(scene).filter(({ id }) => !ids.includes(id)).length);
  const conveyance = [...wagons(scene), ...animals.filter(missed)].some(({ id }) => ids.includes(id));
  return rulesOf(scene).travel.lossSlows && group.travelled > 0 && conveyance;
}

export function leave(draft: Draft, ids: readonly Id[], goods: Goods = [], selfFed = false): string {
  const { scene, group } = draft;
  const chosen = <T extends { id: Id }>(all: readonly T[]): Id[] =>
    all.map(({ id }) => id).filter((id) => ids.includes(id));
  const slowed = !group.slowed && slows(draft, ids);
  const [creatures, conveyances] = [chosen(present(scene)), chosen(vehicles(scene))];
  const id = branchOff(draft, { left: {}, selfFed, route: null, corrected: null });
  draft.patch('groups', id, { left: setDown(draft, id, goods) });
  moveMembers(draft, [...creatures, ...conveyances], group.id, id);
  for (const creature of creatures) setCreature(draft, creature, { status: 'away' });
  draft.setGroup({ slowed: group.slowed || slowed });
  const what = listed(membersOf(scene, scene.groups[id] as Group).map(memberName));
  draft.tellNews(
    `Left here: ${what}.${slowed ? ' The party goes at a walk for the rest of the day.' : ''}`,
    slowed ? ['C11', 'S12'] : ['C11'],
  );
  const cargo = cargoWords(draft.scene, conveyances);
  if (cargo) draft.tell({ topic: 'supplies', text: `Left on board: ${cargo}.`, rules: ['C3', 'C11'] });
  return what;
}

/** Goods go back into the item or the pack that they came from, if that is with the party, or else to the stores. */
function pickUp(draft: Draft, item: Item, source: Id): void {
  const { scene } = draft;
  const from = scene.items[source];
  if (bank(draft, item, source)) return;
  if (from?.kind === item.kind && isWithParty(scene, from)) {
    doDeed(draft, { does: 'pour', ...onItem(draft, from), source: item.id });
  } else setItem(draft, item, { owner: isWithParty(scene, { ...item, owner: source }) ? source : storesOf(scene) });
}

/** Takes up those of the ids that were left, and returns their names. */
export function takeUp(draft: Draft, ids: readonly Id[]): string {
  const taken: string[] = [];
  for (const left of leftGroups(draft.scene)) {
    const members = membersOf(draft.scene, left).filter(({ id }) => ids.includes(id));
    if (members.length === 0) continue;
    if (!isHere(draft.scene, left))
      draft.object(
        'rule',
        'C11',
        `The party is not at ${whereIs(draft.scene, left)}, where it left ${names(members)}.`,
      );
    taken.push(...members.map(memberName));
    const movers = members.flatMap((member) => ('amount' in member ? [] : member.id));
    const back = movers.filter((id) => draft.scene.creatures[id]);
    moveMembers(draft, movers, left.id, draft.group.id);
    for (const id of back) setCreature(draft, id, { status: 'present' });
    for (const member of members)
      if ('amount' in member) pickUp(draft, member, left.left?.[member.id] ?? storesOf(draft.scene));
    for (const id of back) {
      const creature = draft.creature(id);
      const fed = NEEDS.filter(
        (need) => !mealToday(draft.scene, creature, need) && isServed(draft.scene, creature, need),
      );
      if (!left.selfFed) provide(draft, fed, [creature]);
      findSeat(draft, creature);
    }
  }
  const text = `Picked up: ${listed(taken)}.${draft.group.slowed ? ' The pace stays a walk for the rest of the day.' : ''}`;
  if (taken.length > 0) draft.tellNews(text, ['C11']);
  hitchUp(draft);
  return listed(taken);
}

/** Strikes off whatever has since been lost or brought back by other means, and drops a place with nothing left. */
export function forgetGone(draft: Draft): void {
  const { scene } = draft;
  for (const left of leftGroups(scene)) {
    const gone = [
      ...creaturesIn(scene, left.id).filter(({ status }) => status !== 'away'),
      ...inOrder(scene.vehicles).filter(({ group, lost }) => lost && group === left.id),
    ].map(({ id }) => id);
    if (gone.length > 0) moveMembers(draft, gone, left.id, draft.group.id);
    if (membersOf(scene, left).length === 0) draft.drop('groups', left.id);
  }
}

declare module '../engine/commands' {
  interface Commands {
    /** `goods` are items, each with how much of it is left. */
    leave: { ids: Id[]; goods?: [Id, number][]; selfFed?: boolean };
    /** Creatures, vehicles and items. */
    takeUp: { ids: Id[] };
    /** How a group lives on the days when it is not played. */
    feedLeft: { id: Id; selfFed: boolean };
  }
}

export const leaveHandlers: Handlers = {
  leave(draft, { ids, goods = [], selfFed }) {
    const { scene } = draft;
    if (rollsAreDue(draft)) return '';
    const going = [...present(scene), ...vehicles(scene)].filter(({ id }) => ids.includes(id));
    const items = goodsToMove(scene, goods, ids);
    if (going.length + items.length === 0) return draft.reject('Choose what to leave.');
    if (characters(scene).every(({ id }) => ids.includes(id))) return draft.reject('Someone must go on.');
    return `leaving ${leave(draft, ids, items, selfFed)}`;
  },

  takeUp(draft, { ids }) {
    if (rollsAreDue(draft)) return '';
    const what = takeUp(draft, ids);
    return what ? `picking up ${what}` : draft.reject('Choose what to pick up.');
  },

  feedLeft(draft, { id, selfFed }) {
    const left = draft.scene.groups[id];
    if (!left) return draft.reject('Nothing is left there any more.');
    const who = creaturesIn(draft.scene, id);
    // Others have fed them so far today.
    for (const need of selfFed && left.left && !left.selfFed ? NEEDS : [])
      provide(
        draft,
        [need],
        who.filter((one) => !mealToday(draft.scene, one, need) && isServed(draft.scene, one, need)),
      );
    draft.patch('groups', id, { selfFed });
    const text = `${selfFed ? 'Living on what was left with them' : 'Fed by others'}: ${names(who)}.`;
    draft.tellNews(text, ['C11']);
    return 'the change to what was left';
  },
};
