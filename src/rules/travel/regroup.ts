import { groupOf, nextOrder, type Scene } from '../../model/campaign';
import { isStores, newGroupId, storesOf } from '../../model/groups';
import { hexNumber } from '../../model/map/hex';
import { type Item, isPurse } from '../../model/party/creature';
import { inGroup } from '../../model/party/member';
import type { Group } from '../../model/party/party';
import type { Id } from '../../model/values';
import { TRAVEL_DAY } from '../constants';
import type { Draft } from '../engine/draft';
import { doDeed, onItem, setItem } from '../sheets/deeds';
import { transact } from '../sheets/purse';
import { isWithParty } from '../sheets/stock';
import { marchTime } from './crossingWords';
import { unseat } from './seating';

// What splitting, joining, leaving and taking up have in common: things pass from one group to another.

export type Goods = readonly (readonly [Item, number])[];

/** Without a map, groups can meet anywhere (C11). A lost group is where it truly is (C19). */
export function isHere(scene: Scene, other: Group): boolean {
  const { at, crossing } = groupOf(scene);
  if (!at || !other.at || !scene.maps[other.at.map]) return true;
  if (at.map !== other.at.map) return false;
  const to = other.crossing?.move.to;
  if (!other.crossing || to === undefined) return at.hex === other.at.hex && !crossing;
  // A group halts only as a day's march ends, so it is there at whichever halt lies nearest.
  // On a Regional map a group that is played can finish its hex instead, and is carried no part of the way.
  const near = other.left || scene.settings.scale === 'world' ? TRAVEL_DAY / 2 : 2;
  const { left, total } = other.crossing;
  const [from, towards] = [at.hex, crossing?.move.to];
  const done = crossing ? 1 - crossing.left / crossing.total : 0;
  const share =
    from === other.at.hex && (towards ?? to) === to
      ? done
      : from === to && (towards ?? other.at.hex) === other.at.hex
        ? 1 - done
        : null;
  return share !== null && Math.abs(share * total - (total - left)) <= near;
}

/** "0304", with the map's name if the acting group is on another. Empty without a map. */
export function whereIs(scene: Scene, { at, crossing }: Group): string {
  const map = at && scene.maps[at.map];
  if (!map) return '';
  const onward =
    crossing?.move.to === undefined
      ? ''
      : `, ${marchTime(scene, crossing.total - crossing.left)} towards ${hexNumber(map.grid, crossing.move.to)}`;
  return `${hexNumber(map.grid, at.hex)}${onward}${groupOf(scene).at?.map === map.id ? '' : ` on ${map.name}`}`;
}

export function only<T>(byCreature: Record<Id, T>, keeps: (id: Id) => boolean): Record<Id, T> {
  return Object.fromEntries(Object.entries(byCreature).filter(([id]) => keeps(id)));
}

/** Makes an empty group where the acting one stands, at the same point of its day. */
export function branchOff(draft: Draft, set: Partial<Group> = {}): Id {
  const { scene, group } = draft;
  const { site: _site, timers: _timers, waits: _waits, ...shared } = group;
  const own = { id: newGroupId(scene), order: nextOrder(scene.groups), seats: {}, hauled: [], untold: [], grid: [] };
  draft.put('groups', { ...shared, ...own, stay: null, ...set });
  return own.id;
}

/** Moves creatures and vehicles. Those who go together keep their seats, and nobody keeps one on what parts from them. */
export function moveMembers(draft: Draft, ids: readonly Id[], from: Id, to: Id): void {
  const goes = (id: Id): boolean => ids.includes(id);
  const seats = draft.as(from, () => {
    unseat(draft, ids);
    const all = draft.group.seats;
    draft.setGroup({ seats: only(all, (id) => !goes(id)), hauled: draft.group.hauled.filter((id) => !goes(id)) });
    return only(all, goes);
  });
  draft.as(to, () => draft.setGroup({ seats: { ...draft.group.seats, ...seats } }));
  for (const id of ids) {
    const vehicle = draft.scene.vehicles[id];
    if (vehicle) draft.put('vehicles', inGroup(vehicle, to));
    else doDeed(draft, { does: 'regroup', sheet: id, group: to, apart: [] });
  }
}

/** A whole item changes hands, and part of one becomes an item of its own. Returns where each of the goods came from. */
export function setDown(draft: Draft, owner: Id, goods: Goods): Record<Id, Id> {
  const sources = goods.map(([item, part], at) => {
    // A group's purse stays with it, since money may yet come in.
    if (part >= item.amount && !(isPurse(item) && isStores(item.owner))) {
      setItem(draft, item, { owner });
      return [item.id, item.owner];
    }
    const id = `${owner}.${at}`;
    const made = { ...item, id, owner, amount: 0, full: 0, order: nextOrder(draft.scene.items) };
    doDeed(draft, {
      does: 'pour',
      sheet: item.owner,
      item: id,
      made,
      source: item.id,
      amount: Math.min(part, item.amount),
    });
    return [id, item.id];
  });
  return Object.fromEntries(sources);
}

/**
 * Money that was left out of a group's purse goes into the purse of whichever group comes by it. `source` is where the
 * item came from. Returns whether it was such money.
 */
export function bank(draft: Draft, item: Item, source: Id): boolean {
  const { scene } = draft;
  const purse = [item.id, source].find((id) => isPurse({ id }) && isStores(id.slice(0, id.lastIndexOf('.'))));
  if (!purse || purse === `${storesOf(scene)}.purse`) return false;
  doDeed(draft, { does: 'discard', ...onItem(draft, item) });
  transact(draft, storesOf(scene), item.amount, 'what was left');
  return true;
}

/** Of the goods asked for, those that the group has, and that do not go anyway with whoever carries them. */
export function goodsToMove(scene: Scene, asked: readonly [Id, number][], ids: readonly Id[]): Goods {
  return [...new Map(asked)].flatMap(([id, part]) => {
    const item = scene.items[id];
    return item && part > 0 && isWithParty(scene, item) && !ids.includes(item.owner) ? [[item, part] as const] : [];
  });
}
