import { type Campaign, groupOf, inOrder, nextOrder, type Scene } from '../../model/campaign';
import type { Creature, Item } from '../../model/party/creature';
import { type Deed, type DeedOf, dayOf, type Timing } from '../../model/party/deed';
import type { Id } from '../../model/values';
import type { Draft } from '../engine/draft';
import { applyDeed, beforeDeeds, deedsOf, historyOf, replayed, rework } from './history';
import { present } from './members';
import { canBeSame, isSameEvent, momentNow } from './moments';

type Untimed<D> = D extends Deed ? Omit<D, 'at'> & { at?: number } : never;

/** Whether the history can hold deeds that a player did ahead of the GM's day. */
function hasPlayers({ scene, records }: Draft): boolean {
  return records && inOrder(scene.deeds).length > 0 && Object.keys(scene.phones).length > 0;
}

/** The deeds that only a player's phone has recorded, today or later. */
export function deedsAhead(scene: Scene): Deed[] {
  if (Object.keys(scene.phones).length === 0) return [];
  return deedsOf(scene).filter((deed) => deed.theirs && dayOf(deed) >= groupOf(scene).day);
}

function makes(earlier: Deed, deed: Deed): boolean {
  return earlier.does === 'join' || ('item' in earlier && 'item' in deed && earlier.made?.id === deed.item);
}

/** What answers for an event lies right after it, if a merge has since put a rest or a mark in between. */
function afterItsCause(history: readonly Deed[], deed: DeedOf<'raise'>): Deed[] | null {
  const next = history.findIndex(({ key }) => key === deed.instead) + 1;
  const since = history.slice(next);
  const matters = since.some(({ sheet, does }) => sheet === deed.sheet && (does === 'rest' || does === 'mark'));
  return next > 0 && matters ? [...history.slice(0, next), deed, ...since] : null;
}

/**
 * The history with a new deed of the GM's in it, or null if that simply comes last. It takes the place of a player's
 * account of the same event, and goes before what the player did later in the game.
 */
function amongPlayers(history: readonly Deed[], deed: Deed): Deed[] | null {
  if (deed.byHand) return null;
  if (deed.does === 'raise' && deed.instead) return afterItsCause(history, deed);
  const own = history.filter(({ sheet }) => sheet === deed.sheet);
  const replaced = own.filter((other) => other.theirs && (other.id === deed.id || isSameEvent(other, deed)));
  const limit = replaced[0] ? own.indexOf(replaced[0]) : own.length;
  const last = own.findLastIndex(
    (other, at) => !other.theirs || makes(other, deed) || (other.at <= deed.at && at < limit),
  );
  const later = own.slice(last + 1).filter((other) => !replaced.includes(other));
  if (replaced.length + later.length === 0) return null;
  return [...history.filter((other) => !replaced.includes(other) && !later.includes(other)), deed, ...later];
}

/** The one way that a rule changes a creature or an item. */
export function doDeed(draft: Draft, given: Untimed<Deed>): void {
  const deed = (given.at === undefined ? { ...given, at: momentNow(draft.scene) } : given) as Deed;
  const history = hasPlayers(draft) && amongPlayers(historyOf(draft), deed);
  if (history) rework(draft, history);
  else {
    applyDeed(draft, deed);
    if (draft.records) draft.deeds.push(deed);
  }
}

/** A roll that the GM's day has come to may be one that a player has made already. It then becomes this one. */
export function claimRoll(draft: Draft, sheet: Id, timing: Timing): boolean {
  const ahead = timing.repeats && hasPlayers(draft) ? deedsAhead(draft.scene) : [];
  const made = ahead.find((deed) => deed.sheet === sheet && canBeSame(deed, timing));
  if (!made) return false;
  const { theirs: _theirs, until: _until, ...deed } = made;
  doDeed(draft, { ...deed, ...timing });
  return true;
}

function fieldsOf<T extends object>(record: T, set: Partial<T>): Partial<T> {
  return Object.fromEntries(Object.entries(record).filter(([field]) => field in set)) as Partial<T>;
}

export function setCreature(draft: Draft, sheet: Id, set: Partial<Creature>, timing?: Partial<Timing>): void {
  doDeed(draft, { does: 'edit', sheet, set, was: fieldsOf(draft.creature(sheet), set), ...timing });
}

export function setItem(draft: Draft, item: Item, set: Partial<Item>, timing?: Partial<Timing>): void {
  doDeed(draft, { does: 'editItem', sheet: item.owner, item: item.id, set, was: fieldsOf(item, set), ...timing });
}

/** How a deed names an item, which it makes if there is none yet. */
export function onItem({ scene }: Draft, item: Item): { sheet: Id; item: Id; made?: Item } {
  const held = scene.items[item.id];
  return { sheet: (held ?? item).owner, item: item.id, ...(!held && { made: item }) };
}

/** The campaign as it would stand without a player's own account of an event, if there is one. */
export function withoutEvent(draft: Draft, key: Id): Scene {
  const theirs = deedsAhead(draft.scene).find((deed) => deed.key === key);
  if (!theirs) return draft.scene;
  const history = historyOf(draft).filter((deed) => deed !== theirs);
  return replayed(beforeDeeds(draft.before), history);
}

/** Whether this action has kept a deed for an event. */
export function hasDeed(draft: Draft, key: Id): boolean {
  const stored = draft.scene.deeds === draft.before.deeds ? [] : deedsOf(draft.scene);
  return [...stored, ...draft.deeds].some((deed) => deed.key === key && !deed.theirs);
}

/** The deed by which a creature and its items come after those that the campaign has, or keep the places that they had. */
export function joining(campaign: Campaign, creature: Creature, items: readonly Item[]): Untimed<DeedOf<'join'>> {
  const first = nextOrder(campaign.items);
  return {
    does: 'join',
    sheet: creature.id,
    creature: { ...creature, order: campaign.creatures[creature.id]?.order ?? nextOrder(campaign.creatures) },
    items: items.map((item, at) => ({ ...item, order: campaign.items[item.id]?.order ?? first + at })),
  };
}

/** Makes all that `work` does to each sheet one event, so that it counts once if another phone records it too. */
export function asOneEvent<T>(draft: Draft, rule: string, work: () => T): T {
  const from = draft.deeds.length;
  const result = work();
  for (const { id } of present(draft.scene)) {
    const key = draft.nextKey(rule, id);
    for (const [at, deed] of draft.deeds.entries())
      if (at >= from && deed.sheet === id) draft.deeds[at] = { key, ...deed };
    draft.once(key, () => doDeed(draft, { does: 'nothing', sheet: id, key }));
  }
  return result;
}

/** On a player's phone: whether the last scan told of such an event today, with nothing done since that would make this a new one. */
export function tableHasDone({ scene, group }: Draft, rule: string, sheet: Id): boolean {
  const { table } = scene.player;
  if (table?.party.day !== group.day || table.party.travelled !== group.travelled) return false;
  const keys = Object.keys(scene.ledger[group.day] ?? {}).filter((key) =>
    key.startsWith(`${group.day}/${rule}/${sheet}/`),
  );
  return keys.length > 0 && keys.every((key) => table.settled.includes(key));
}
