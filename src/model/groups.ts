import { type Campaign, groupOf, inOrder, type Scene } from './campaign';
import { type Creature, isCharacter, STORES, type Vehicle } from './party/creature';
import { groupIdOf, type Member } from './party/member';
import { FIRST_GROUP, type Group } from './party/party';
import type { Id } from './values';
import { names } from './words';

// Who and what belongs to which group (C19). A creature, a vehicle or a due names its own, and an item goes by its owner.

export function belongs(scene: Scene, member: Member): boolean {
  return groupIdOf(member) === groupOf(scene).id;
}

export function storesOfGroup(id: Id): Id {
  return id === FIRST_GROUP ? STORES : id;
}

/** The owner of the items that belong to the whole group. */
export function storesOf(scene: Scene): Id {
  return storesOfGroup(groupOf(scene).id);
}

const LATER_GROUP = 'group-';
/** What format 2 left behind keeps the id that it had. */
const LEFT_IN_FORMAT_2 = 'left.';

export function isStores(owner: Id): boolean {
  return owner === STORES || owner.startsWith(LATER_GROUP) || owner.startsWith(LEFT_IN_FORMAT_2);
}

/** The ids of a group's goods are made from its own, and those goods can outlast it. */
export function newGroupId({ groups, items }: Campaign): Id {
  for (let n = 2; ; n++) {
    const id = LATER_GROUP + n;
    if (!groups[id] && !Object.keys(items).some((item) => item.startsWith(`${id}.`))) return id;
  }
}

/** The group that has a creature, a vehicle or some stores. */
export function groupWith({ groups, creatures, vehicles }: Campaign, id: Id): Group | undefined {
  const member = creatures[id] ?? vehicles[id];
  return groups[member ? groupIdOf(member) : id === STORES ? FIRST_GROUP : id];
}

export function playedGroups({ groups }: Pick<Campaign, 'groups'>): Group[] {
  return inOrder(groups).filter(({ left }) => !left);
}

export function leftGroups({ groups }: Campaign): Group[] {
  return inOrder(groups).filter(({ left }) => left);
}

export function isSplit(campaign: Pick<Campaign, 'groups'>): boolean {
  return inOrder(campaign.groups).length > 1 && playedGroups(campaign).length > 1;
}

export function otherGroups(scene: Scene): Group[] {
  return playedGroups(scene).filter((group) => group !== groupOf(scene));
}

/** Where a creature, a vehicle or a pile of goods was left, if it was. */
export function leftWith(campaign: Campaign, id: Id): Group | undefined {
  const group = groupWith(campaign, id);
  return group?.left && group;
}

export function creaturesIn({ creatures }: Pick<Campaign, 'creatures'>, id: Id): Creature[] {
  return inOrder(creatures).filter((creature) => groupIdOf(creature) === id);
}

export function vehiclesIn(campaign: Campaign, id: Id): Vehicle[] {
  return inOrder(campaign.vehicles).filter((vehicle) => !vehicle.lost && groupIdOf(vehicle) === id);
}

/** The vehicles that are with the group. */
export function vehicles(scene: Scene): Vehicle[] {
  return vehiclesIn(scene, groupOf(scene).id);
}

/** A group goes by who is in it: "Ada", "Ada and Bram", "Ada's group". */
export function groupName(campaign: Pick<Campaign, 'creatures'>, id: Id): string {
  const all = creaturesIn(campaign, id).filter(({ status }) => status === 'present');
  const people = all.some(isCharacter) ? all.filter(isCharacter) : all;
  return people.length > 2 ? `${people[0]?.name}'s group` : names(people) || 'Nobody';
}
