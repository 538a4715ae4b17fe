import { byId, inOrder, itemsOf } from '../../model/campaign';
import { type Creature, type Item, type Meal, STORES, trackOn } from '../../model/party/creature';
import { type Deed, type DeedOf, dayOf } from '../../model/party/deed';
import { inGroup } from '../../model/party/member';
import type { Id } from '../../model/values';
import { afterCover, afterEating, ELSEWHERE } from './eating';
import { isDead } from './members';
import { type Changed, holding, type Sheets } from './sheets';
import { mealOn } from './stock';
import { limitOf, relieved, restored } from './tracks';

// The one place where a sheet changes. Play calls it for each deed as it is done, and a merge for all of them in order.

/** Keeps each track within its bounds, and leaves out what is empty. */
function withTracks(creature: Creature, values: Record<Id, number>): Creature {
  const tracks: Creature['tracks'] = {};
  for (const [id, value] of Object.entries({ ...creature.tracks, ...values }))
    if (value > 0 && limitOf(creature, id) > 0) tracks[id] = Math.min(value, limitOf(creature, id));
  const changed = { ...creature, tracks };
  if ('over' in changed && !changed.over?.length) delete changed.over;
  return changed;
}

function afterRaise(creature: Creature, { track, by, key, instead }: DeedOf<'raise'>): Creature {
  const { over = [] } = creature;
  if (instead && !over.includes(instead)) return creature;
  const value = trackOn(creature, track) + by;
  const left = over.filter((event) => event !== instead);
  if (key && value > (creature.maxima[track] ?? Number.POSITIVE_INFINITY)) left.push(key);
  return withTracks({ ...creature, over: left }, { [track]: value });
}

function afterRest(sheets: Sheets, creature: Creature, deed: DeedOf<'rest'>): Creature {
  const wentShort = deed.needs.some((need) => mealOn(creature, need, dayOf(deed))?.short);
  if (wentShort || isDead(sheets, creature)) return creature;
  const values = Object.entries(deed.relief).map(([track, relief]) => [
    track,
    trackOn(creature, track) - relieved(trackOn(creature, track), relief),
  ]);
  for (const number of creature.numbers ?? [])
    values.push([number.id, trackOn(creature, number.id) + restored(creature, number, !deed.halved)]);
  return withTracks(creature, Object.fromEntries(values));
}

/** In a merge a creature may turn out to have gone short. It then eats what it has by now, as it would in play (C4). */
function afterNight(sheets: Sheets, creature: Creature, deed: DeedOf<'rest'>): Changed {
  let [fed, items] = [creature, {}];
  for (const need of deed.needs.filter((one) => mealOn(creature, one, dayOf(deed))?.short)) {
    const meal = afterEating(sheets, fed, { ...deed, does: 'eat', need, stores: [STORES] });
    [fed, items] = [meal.creatures?.[fed.id] ?? fed, { ...items, ...meal.items }];
  }
  return { creatures: { [fed.id]: afterRest(sheets, fed, deed) }, items };
}

function afterPouring({ items }: Sheets, into: Item, { source, amount }: DeedOf<'pour'>): Changed {
  const from = items[source];
  if (!from) return {};
  const moved = Math.min(from.amount, amount ?? from.amount);
  const left = amount === undefined ? null : holding(from, from.amount - moved);
  return { items: { [source]: left, [into.id]: holding(into, into.amount + moved) } };
}

function afterItemDeed(sheets: Sheets, deed: Extract<Deed, { item: Id }>): Changed {
  const item = sheets.items[deed.item] ?? deed.made;
  if (!item) return {};
  const as = (changed: Item | null): Changed => ({ items: { [deed.item]: changed } });
  switch (deed.does) {
    case 'add':
      // A Supply Check is for an emptied item, which in a merge it may turn out not to have been (S30).
      if (deed.checked && (item.amount > 0 || item.checked)) return {};
      return as({ ...holding(item, item.amount + deed.amount), ...(deed.checked && { checked: true }) });
    case 'fill':
      return as(holding(item, Math.max(item.amount, deed.to)));
    case 'count':
      return as(holding(item, deed.to));
    case 'pour':
      return afterPouring(sheets, item, deed);
    case 'editItem':
      return as({ ...item, ...deed.set, full: Math.max(item.amount, deed.set.full ?? item.full) });
    case 'discard':
      return as(null);
  }
}

function afterRegrouping(creature: Creature, { group, apart }: DeedOf<'regroup'>): Creature {
  const parted = (meal: Meal | null): Meal | null =>
    meal && { ...meal, took: meal.took.map(([source, taken]) => [apart.includes(source) ? ELSEWHERE : source, taken]) };
  return { ...inGroup(creature, group), ate: parted(creature.ate), drank: parted(creature.drank) };
}

function afterRemoval(sheets: Sheets, { id }: Creature): Changed {
  const followers = inOrder(sheets.creatures).filter(({ owner }) => owner === id);
  return {
    creatures: { ...byId(followers.map((follower) => ({ ...follower, owner: null }))), [id]: null },
    items: Object.fromEntries(itemsOf(sheets, id).map((item) => [item.id, null])),
  };
}

const ON_THE_ROAD: readonly Deed['does'][] = ['eat', 'cover', 'fill', 'raise', 'lower', 'rest'];

/** A player's phone goes on feeding and marching a creature until it hears that it is no longer with the party (C11). */
function missedIt({ creatures }: Sheets, { theirs, byHand, does, sheet }: Deed): boolean {
  return Boolean(theirs) && !byHand && ON_THE_ROAD.includes(does) && creatures[sheet]?.status !== 'present';
}

/** The records that a deed changes. It is pure, and a deed on something that is gone changes nothing. */
export function afterDeed(sheets: Sheets, deed: Deed): Changed {
  if (missedIt(sheets, deed)) return {};
  if ('item' in deed) return afterItemDeed(sheets, deed);
  if (deed.does === 'join') return { creatures: { [deed.sheet]: deed.creature }, items: byId(deed.items) };
  const creature = sheets.creatures[deed.sheet];
  if (!creature) return {};
  const as = (changed: Creature): Changed => ({ creatures: { [deed.sheet]: changed } });
  switch (deed.does) {
    case 'nothing':
      return {};
    case 'raise':
      return as(afterRaise(creature, deed));
    case 'lower':
      return as(withTracks(creature, { [deed.track]: trackOn(creature, deed.track) - deed.by }));
    case 'mark':
      return as(withTracks(creature, { [deed.track]: deed.to }));
    case 'rest':
      return afterNight(sheets, creature, deed);
    case 'eat':
      return afterEating(sheets, creature, deed);
    case 'cover':
      return afterCover(sheets, creature, deed);
    case 'edit': {
      // Two phones can each set one of a sheet's figures.
      const figures = deed.set.figures && { figures: { ...creature.figures, ...deed.set.figures } };
      return as(withTracks({ ...creature, ...deed.set, ...figures }, {}));
    }
    case 'regroup':
      return as(afterRegrouping(creature, deed));
    case 'remove':
      return afterRemoval(sheets, creature);
  }
}
