import { type Campaign, groupOf, nextOrder, type Scene } from '../../model/campaign';
import type { Sent } from '../../model/exchange/codes';
import { groupWith, isStores } from '../../model/groups';
import { type Creature, type Meal, STORES } from '../../model/party/creature';
import { type Deed, dayOf, MOMENTS } from '../../model/party/deed';
import { inGroup } from '../../model/party/member';
import type { Id } from '../../model/values';
import { creatureOfKey, Draft } from '../engine/draft';
import { joining } from '../sheets/deeds';
import { applyDeed } from '../sheets/history';
import { sourcesFor } from '../sheets/meals';
import { isOwn } from '../sheets/members';

// What a phone makes of a player's deeds before it does them.

/** What a run of actions leaves standing, and the ids of earlier deeds that it takes back. */
export function standingDeeds(actions: readonly Sent[]): { deeds: Deed[]; takenBack: Id[] } {
  const deeds: Deed[] = [];
  const takenBack: Id[] = [];
  for (const action of actions) {
    for (const id of action.takesBack ?? []) {
      const at = deeds.findIndex((deed) => deed.id === id);
      if (at >= 0) deeds.splice(at, 1);
      else takenBack.push(id);
    }
    deeds.push(...action.deeds);
  }
  return { deeds, takenBack };
}

/** How far the table's count of days runs ahead of a player's own. A day that has ended is next to a new morning. */
export function daysBetween(own: number, table: number): number {
  const part = (at: number): number =>
    at % MOMENTS.day >= MOMENTS.rest ? 1 : at % MOMENTS.day <= MOMENTS.travel ? -1 : 0;
  return dayOf({ at: table }) - dayOf({ at: own }) + Math.trunc((part(table) - part(own)) / 2);
}

/** A deed that was done alone, moved from the player's count of days to the table's. */
export function onTableDays(deed: Deed, days: number): Deed {
  if (!deed.alone || days === 0) return deed;
  const moment = (at: number): number => Math.max(0, at + days * MOMENTS.day);
  const key = (of: Id): Id => of.replace(/^\d+/, (day) => String(Math.max(0, Number(day) + days)));
  const meal = (had: Meal | null): Meal | null => (had && had.day + days > 0 ? { ...had, day: had.day + days } : null);
  const moved = { ...deed, at: moment(deed.at) };
  if (moved.key) moved.key = key(moved.key);
  if (moved.until) moved.until = moment(moved.until);
  if (moved.covers) moved.covers = [moment(moved.covers[0]), moment(moved.covers[1])];
  if (moved.does === 'raise' && moved.instead) moved.instead = key(moved.instead);
  if (moved.does === 'join')
    moved.creature = { ...moved.creature, ate: meal(moved.creature.ate), drank: meal(moved.creature.drank) };
  return moved;
}

/**
 * A deed from before the GM set the day back is not in the future, whatever its day says. An edit lies before the
 * setting back, and a meal or a rest that the GM had come to is had already.
 */
export function acrossSetBack(deed: Deed, history: readonly Deed[]): Deed | null {
  const setBack = history.find(
    ({ sheet, does, until, n = 0 }) => sheet === STORES && does === 'nothing' && until && n > (deed.knew ?? n),
  );
  if (!setBack?.until || dayOf(deed) <= dayOf(setBack)) return deed;
  if (deed.does !== 'eat' && deed.does !== 'rest') return deed.key ? deed : { ...deed, at: setBack.at };
  return deed.at <= setBack.until ? null : deed;
}

/** What only other deeds change, and the GM's notes, whose change would be reported in the players' journal. */
const NOT_EDITED = ['id', 'order', 'group', 'tracks', 'over', 'ate', 'drank', 'amount', 'gmNotes'];

export function editable<T extends object>(set: T): T {
  return Object.fromEntries(Object.entries(set).filter(([field]) => !NOT_EDITED.includes(field))) as T;
}

/** Whether a deed keeps to a character's own creatures and their items. */
function isAllowed(campaign: Campaign, character: Id, deed: Deed): boolean {
  const { creatures, items } = campaign;
  const owns = (id: Id | undefined): boolean =>
    Boolean(creatures[id ?? ''] && isOwn(creatures[id ?? ''] as Creature, character));
  if (deed.does === 'join') {
    const { id } = deed.creature;
    const isFree = creatures[id] ? owns(id) : !isStores(id) && !groupWith(campaign, id);
    const ownItems = deed.items.every((item) => item.owner === id && (!items[item.id] || owns(items[item.id]?.owner)));
    return id === deed.sheet && isFree && isOwn(deed.creature, character) && ownItems;
  }
  if (deed.does === 'regroup' || !owns(deed.sheet) || (deed.key && creatureOfKey(deed.key) !== deed.sheet))
    return false;
  if (deed.does === 'edit') return [undefined, character, creatures[deed.sheet]?.owner].includes(deed.set.owner);
  if (!('item' in deed)) return true;
  const item = items[deed.item] ?? deed.made;
  const heir = deed.does === 'editItem' ? deed.set.owner : deed.does === 'pour' ? items[deed.source]?.owner : undefined;
  return item?.id === deed.item && owns(item.owner) && owns(heir ?? item.owner);
}

/** The group that a player's creature is in. A newcomer, or with `orLeft` false one who was left, goes by the acting group. */
export function groupOfPlayer(scene: Scene, creature: Id, orLeft = false): Id {
  const group = groupWith(scene, creature);
  return (group && (orLeft || !group.left) ? group : groupOf(scene)).id;
}

/** A player's deed as the GM's phone would have written it: with its own stores to eat from, and its own order of things. */
function asTheGms(campaign: Scene, deed: Deed): Deed {
  const held = campaign.creatures[deed.sheet];
  if (deed.does === 'edit' || deed.does === 'editItem') return { ...deed, set: editable(deed.set) } as Deed;
  if (deed.does === 'join') {
    const { gmNotes: _notes, over: _over, ...creature } = deed.creature;
    const group = groupOfPlayer(campaign, held ? held.id : (creature.owner ?? ''), Boolean(held));
    const kept = held && { ate: held.ate, drank: held.drank, ...(held.gmNotes && { gmNotes: held.gmNotes }) };
    return { ...deed, ...joining(campaign, inGroup({ ...creature, ...kept }, group), deed.items) };
  }
  if (deed.does === 'eat' && held) {
    const { onTrust: _trust, lenders, ...meal } = deed;
    const sources = sourcesFor(campaign, held, deed.need, deed.byParty ? 'companions' : 'stores');
    const own = lenders?.filter((id) => isOwn(campaign.creatures[id] ?? { id, owner: null }, held.owner ?? held.id));
    return { ...meal, ...(own && { lenders: own }), ...(deed.alone ? { stores: [] } : sources) };
  }
  return 'item' in deed && deed.made ? { ...deed, made: { ...deed.made, order: nextOrder(campaign.items) } } : deed;
}

/** The deeds that the GM's phone takes from a character's player, and the names of what the others would have changed. */
export function admitted(scene: Scene, character: Id, sent: readonly Deed[]): { deeds: Deed[]; leftOut: string[] } {
  // A deed may act on what an earlier one has made.
  const trial = new Draft(scene, null, false);
  const leftOut = new Set<string>();
  const deeds = sent.flatMap((given) => {
    // An item may have changed hands since.
    const deed = { ...given, sheet: ('item' in given && trial.scene.items[given.item]?.owner) || given.sheet };
    if (isAllowed(trial.scene, character, deed)) {
      const taken = asTheGms(trial.scene, deed);
      applyDeed(trial, taken);
      return taken;
    }
    const record = 'item' in deed ? scene.items[deed.item] : scene.creatures[deed.sheet];
    if (deed.byHand) leftOut.add(record?.name ?? 'something that has since been removed');
    return [];
  });
  return { deeds, leftOut: [...leftOut] };
}
