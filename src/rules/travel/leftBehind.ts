import { type Campaign, groupOf, inOrder, itemsOf, nextOrder, type Scene, vehicles } from '../../model/campaign';
import { hexNumber } from '../../model/map/hex';
import { type Creature, type Item, isAnimal, NEEDS, STORES, type Vehicle } from '../../model/party/creature';
import type { LeftBehind } from '../../model/party/leftBehind';
import { type Id, same } from '../../model/values';
import { amount, listed, names } from '../../model/words';
import { TRAVEL_DAY } from '../constants';
import type { Draft } from '../engine/draft';
import { waiting } from '../engine/dues';
import type { Handlers } from '../engine/ruleset';
import { rulesOf } from '../engine/ruleset';
import { isServed } from '../sheets/dailyNeed';
import { doDeed, onItem, setCreature, setItem } from '../sheets/deeds';
import { provide } from '../sheets/meals';
import { characters, present } from '../sheets/members';
import { isWithParty, mealToday } from '../sheets/stock';
import { marchTime } from './crossingWords';
import { findSeat, hitchUp, unseat } from './seating';
import { isHitched, mountOf, wagons } from './seats';

/** Without a map, what was left can be taken up anywhere (C11). */
export function isHere(scene: Scene, left: LeftBehind): boolean {
  const { at, crossing } = groupOf(scene);
  if (!at || !left.at || !scene.maps[left.at.map]) return true;
  if (at.map !== left.at.map) return false;
  if (!left.partWay) return at.hex === left.at.hex && !crossing;
  // The party halts only as a day's march ends, so it is there at whichever halt lies nearest.
  const { to, along, total } = left.partWay;
  const [from, towards] = [at.hex, crossing?.move.to];
  const done = crossing ? 1 - crossing.left / crossing.total : 0;
  const share =
    from === left.at.hex && (towards ?? to) === to
      ? done
      : from === to && (towards ?? left.at.hex) === left.at.hex
        ? 1 - done
        : null;
  return share !== null && Math.abs(share * total - along) <= TRAVEL_DAY / 2;
}

/** Its creatures, its vehicles and its own goods. */
export function membersOf(campaign: Campaign, left: LeftBehind): (Creature | Vehicle | Item)[] {
  return [
    ...left.creatures.flatMap((id) => campaign.creatures[id] ?? []),
    ...left.vehicles.flatMap((id) => campaign.vehicles[id] ?? []),
    ...itemsOf(campaign, left.id),
  ];
}

export function memberName(member: Creature | Vehicle | Item): string {
  return 'amount' in member ? `${member.name} (${`${amount(member.amount)} ${member.unit}`.trim()})` : member.name;
}

/** What these vehicles hold, which stays wherever they do. Empty when they hold nothing. */
export function cargoWords(campaign: Campaign, ids: readonly Id[]): string {
  const cargo = ids.flatMap((id) => itemsOf(campaign, id)).filter(({ amount: held }) => held > 0);
  return listed(cargo.map(memberName));
}

/** "0304", with the map's name if the party is on another. Empty without a map. */
export function whereLeft(scene: Scene, { at, partWay }: LeftBehind): string {
  const map = at && scene.maps[at.map];
  if (!map) return '';
  const onward = partWay ? `, ${marchTime(scene, partWay.along)} towards ${hexNumber(map.grid, partWay.to)}` : '';
  return `${hexNumber(map.grid, at.hex)}${onward}${groupOf(scene).at?.map === map.id ? '' : ` on ${map.name}`}`;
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

/** A whole item changes hands, and part of one becomes an item of its own. Returns where each of the goods came from. */
function setDown(draft: Draft, owner: Id, goods: readonly (readonly [Item, number])[]): LeftBehind['sources'] {
  const sources = goods.map(([item, part], at) => {
    if (part >= item.amount) {
      setItem(draft, item, { owner });
      return [item.id, item.owner];
    }
    const id = `${owner}.${at}`;
    const made = { ...item, id, owner, amount: 0, full: 0, order: nextOrder(draft.scene.items) };
    doDeed(draft, { does: 'pour', sheet: item.owner, item: id, made, source: item.id, amount: part });
    return [id, item.id];
  });
  return Object.fromEntries(sources);
}

export function leave(
  draft: Draft,
  ids: readonly Id[],
  goods: readonly (readonly [Item, number])[] = [],
  selfFed = false,
): string {
  const { scene, group } = draft;
  const chosen = <T extends { id: Id }>(all: readonly T[]): Id[] =>
    all.map(({ id }) => id).filter((id) => ids.includes(id));
  const slowed = !group.slowed && slows(draft, ids);
  const [order, { crossing }] = [nextOrder(scene.leftBehind), group];
  // The ids of its goods are made from its own, and those goods can outlast it.
  const id = `left.${order}.${nextOrder(scene.items)}`;
  const value: LeftBehind = {
    id,
    order,
    day: group.day,
    at: group.at,
    partWay:
      crossing?.move.to === undefined
        ? null
        : { to: crossing.move.to, along: crossing.total - crossing.left, total: crossing.total },
    creatures: chosen(present(scene)),
    vehicles: chosen(vehicles(scene)),
    sources: setDown(draft, id, goods),
    selfFed,
  };
  draft.change({ type: 'put', in: 'leftBehind', id, value });
  for (const creature of value.creatures) setCreature(draft, creature, { status: 'away' });
  unseat(draft, [...value.creatures, ...value.vehicles]);
  draft.setGroup({ slowed: group.slowed || slowed, hauled: group.hauled.filter((one) => !ids.includes(one)) });
  const what = listed(membersOf(draft.scene, value).map(memberName));
  draft.tell({
    topic: 'party',
    text: `Left here: ${what}.${slowed ? ' The party goes at ×1 for the rest of the day.' : ''}`,
    meaning: { kind: 'news' },
    rules: slowed ? ['C11', 'S12'] : ['C11'],
  });
  const cargo = cargoWords(draft.scene, value.vehicles);
  if (cargo) draft.tell({ topic: 'supplies', text: `Left on board: ${cargo}.`, rules: ['C3', 'C11'] });
  return what;
}

/** Goods go back into the item or the pack that they came from, if that is with the party, or else to the stores. */
function pickUp(draft: Draft, item: Item, source: Id): void {
  const { scene } = draft;
  const from = scene.items[source];
  if (from?.kind === item.kind && isWithParty(scene, from)) {
    doDeed(draft, { does: 'pour', ...onItem(draft, from), source: item.id });
  } else setItem(draft, item, { owner: isWithParty(scene, { ...item, owner: source }) ? source : STORES });
}

/** Takes up those of the ids that were left, and returns their names. */
export function takeUp(draft: Draft, ids: readonly Id[]): string {
  const taken: string[] = [];
  for (const left of inOrder(draft.scene.leftBehind)) {
    const members = membersOf(draft.scene, left).filter(({ id }) => ids.includes(id));
    if (members.length === 0) continue;
    if (!isHere(draft.scene, left))
      draft.object(
        'rule',
        'C11',
        `The party is not at ${whereLeft(draft.scene, left)}, where it left ${names(members)}.`,
      );
    taken.push(...members.map(memberName));
    const stays = (id: Id): boolean => !ids.includes(id);
    const rest = { creatures: left.creatures.filter(stays), vehicles: left.vehicles.filter(stays) };
    const back = left.creatures.filter((id) => !stays(id));
    draft.change({ type: 'patch', in: 'leftBehind', id: left.id, set: rest });
    unseat(draft, [...rest.creatures, ...rest.vehicles]);
    for (const id of back) setCreature(draft, id, { status: 'present' });
    for (const member of members) if ('amount' in member) pickUp(draft, member, left.sources[member.id] ?? STORES);
    for (const id of back) {
      const creature = draft.creature(id);
      const fed = NEEDS.filter(
        (need) => !mealToday(draft.scene, creature, need) && isServed(draft.scene, creature, need),
      );
      if (!left.selfFed) provide(draft, fed, [creature]);
      findSeat(draft, creature);
    }
  }
  if (taken.length > 0)
    draft.tell({ topic: 'party', text: `Taken up: ${listed(taken)}.`, meaning: { kind: 'news' }, rules: ['C11'] });
  hitchUp(draft);
  return listed(taken);
}

/** Strikes off whatever has since been removed, lost or brought back by other means, and drops a place with nothing left. */
export function forgetGone(draft: Draft): void {
  for (const left of inOrder(draft.scene.leftBehind)) {
    const { scene } = draft;
    const set = {
      creatures: left.creatures.filter((id) => scene.creatures[id]?.status === 'away'),
      vehicles: left.vehicles.filter((id) => scene.vehicles[id]?.lost === false),
    };
    const now = { ...left, ...set };
    if (membersOf(scene, now).length === 0) draft.change({ type: 'drop', in: 'leftBehind', id: left.id });
    else if (!same(now, left)) draft.change({ type: 'patch', in: 'leftBehind', id: left.id, set });
  }
}

declare module '../engine/commands' {
  interface Commands {
    /** `goods` are items, each with how much of it is left. */
    leave: { ids: Id[]; goods?: [Id, number][]; selfFed?: boolean };
    /** Creatures, vehicles and items. */
    takeUp: { ids: Id[] };
    feedLeft: { id: Id; selfFed: boolean };
  }
}

export const leaveHandlers: Handlers = {
  leave(draft, { ids, goods = [], selfFed }) {
    const { scene } = draft;
    if (waiting(scene)) return draft.reject('Settle the rolls that are due first.');
    const going = [...present(scene), ...vehicles(scene)].filter(({ id }) => ids.includes(id));
    const items = [...new Map(goods)].flatMap(([id, part]) => {
      const item = scene.items[id];
      return item && part > 0 && isWithParty(scene, item) && !ids.includes(item.owner) ? [[item, part] as const] : [];
    });
    if (going.length + items.length === 0) return draft.reject('Choose what to leave.');
    if (characters(scene).every(({ id }) => ids.includes(id))) return draft.reject('Someone must go on.');
    return `leaving ${leave(draft, ids, items, selfFed)}`;
  },

  takeUp(draft, { ids }) {
    if (waiting(draft.scene)) return draft.reject('Settle the rolls that are due first.');
    const what = takeUp(draft, ids);
    return what ? `taking up ${what}` : draft.reject('Choose what to take up.');
  },

  feedLeft(draft, { id, selfFed }) {
    const left = draft.scene.leftBehind[id];
    if (!left) return draft.reject('Nothing is left there any more.');
    const who = left.creatures.map((one) => draft.creature(one));
    // Others have fed them so far today.
    for (const need of selfFed && !left.selfFed ? NEEDS : [])
      provide(
        draft,
        [need],
        who.filter((one) => !mealToday(draft.scene, one, need) && isServed(draft.scene, one, need)),
      );
    draft.change({ type: 'patch', in: 'leftBehind', id, set: { selfFed } });
    const text = `${selfFed ? 'Living on what was left with them' : 'Fed by others'}: ${names(who)}.`;
    draft.tell({ topic: 'party', text, meaning: { kind: 'news' }, rules: ['C11'] });
    return 'the change to what was left';
  },
};
