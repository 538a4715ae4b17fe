import { inOrder, itemsOf } from '../../model/campaign';
import type { Creature, Item, Meal, Need, Supply } from '../../model/party/creature';
import { STORES } from '../../model/party/creature';
import type { MealState, SheetEvent, SheetState } from '../../model/party/sheetEvent';
import { dayOf, momentOf } from '../../model/party/sheetEvent';
import type { Id } from '../../model/values';
import { same, sum } from '../../model/values';
import type { Draft } from '../engine/draft';
// The GM's phone keeps each sheet's last days as events, so that a player's account of them can be joined in.
import { DAYS_SHORT, refund } from '../sheets/meals';
import { carried, inStores, MEAL } from '../sheets/stock';
import type { Happening } from './recorder';
import { canBeSame, hasHistory } from './recorder';
import { type History, historyOf, replayed } from './replay';

/** How many days back an event is still known. */
export const DAYS_KEPT = 14;

function isMeal({ deed }: SheetEvent, need?: Need): boolean {
  return (deed.does === 'eat' || deed.does === 'cover') && (!need || deed.need === need);
}

/** Folds into the base what is too old to keep, and what a day that was set back has left in the future. */
function pruned({ base, events }: History, today: number): History {
  const stale = events.findLastIndex(
    (event) => (event.theirs ? false : dayOf(event) > today) || dayOf(event) < today - DAYS_KEPT,
  );
  if (stale < 0) return { base, events };
  const state = replayed({ base, events: events.slice(0, stale + 1) });
  const meals = Object.entries(state.meals).filter(
    ([key]) => Number.parseInt(key, 10) >= today - DAYS_KEPT && Number.parseInt(key, 10) <= today,
  );
  return {
    base: { ...state, meals: Object.fromEntries(meals), over: [], parted: {} },
    events: events.slice(stale + 1),
  };
}

function write(draft: Draft, id: Id, history: History): void {
  const { base, events } = pruned(history, draft.party.day);
  const page = draft.campaign.history[id] ?? {};
  const cells: Record<string, SheetEvent | SheetState | null> = Object.fromEntries(
    Object.keys(page).map((cell) => [cell, null]),
  );
  let order = 0;
  for (const event of events) {
    order = Math.max(order + 1, event.order ?? 0);
    cells[event.id] = event.order === order ? event : { ...event, order };
  }
  const set = Object.entries({ ...cells, base }).filter(([cell, value]) => value !== page[cell]);
  if (set.length > 0) draft.change({ type: 'mark', in: 'history', id, set: Object.fromEntries(set) });
}

/** The next number for an event. Numbers only rise, so that a player's phone can say which it knew. */
export function nextNumber({ events }: History, today: number): number {
  return Math.max(momentOf(today, 0), ...events.map(({ n = 0 }) => n)) + 1;
}

/** Takes from the stores, or for someone whom the party feeds from companions too. */
function takeFromParty(draft: Draft, id: Id, supply: Supply, amount: number, anyone: boolean): Meal['took'] {
  const isStored = (item: Item): boolean => inStores(draft.campaign, item);
  const items = carried(draft.campaign, supply).filter(
    (item) => item.amount > 0 && item.owner !== id && (anyone || isStored(item)),
  );
  let left = amount;
  return items
    .sort((a, b) => Number(isStored(b)) - Number(isStored(a)))
    .flatMap((item): Meal['took'] => {
      const taken = Math.min(left, item.amount);
      left -= taken;
      if (taken > 0) draft.setItem(item.id, { amount: item.amount - taken });
      return taken > 0 ? [[item.id, taken]] : [];
    });
}

/** The part of a meal that came from outside the pack. An item may have left the pack since, or come into it. */
function fromOutside({ campaign }: Draft, id: Id, took: Meal['took'], meal: MealState): Meal['took'] {
  const isOwn = ([item]: [Id, number]): number =>
    Number(campaign.items[item]?.owner === id || meal.took.some(([own]) => own === item));
  let left = meal.given;
  // The pack is eaten from first, so of two helpings from one item the later is the likelier.
  return [...took]
    .reverse()
    .sort((a, b) => isOwn(a) - isOwn(b))
    .flatMap(([item, amount]): Meal['took'] => {
      const part = Math.min(left, amount);
      left -= part;
      return part > 0 ? [[item, part]] : [];
    })
    .reverse();
}

/** A pack that held less, or more, than the GM knew shifts one day's meal onto the stores, or off them. */
function settleMeal(draft: Draft, id: Id, last: SheetEvent, meal: MealState): SheetEvent {
  const { deed } = last;
  if (deed.does !== 'eat' && deed.does !== 'cover') return last;
  const [creature, day] = [draft.creature(id), dayOf(last)];
  const recorded = creature[MEAL[deed.need]]?.day === day ? creature[MEAL[deed.need]] : null;
  const wanted = meal.used + Math.max(0, meal.owing - deed.short) - meal.given;
  let outside = fromOutside(draft, id, recorded?.took ?? [], meal);
  const taken = wanted > 0 ? takeFromParty(draft, id, deed.supply, wanted, meal.byParty) : [];
  if (wanted < 0) {
    const from: Meal['took'] = sum(outside.map(([, amount]) => amount)) >= -wanted ? outside : [[STORES, -wanted]];
    outside = refund(draft, creature, deed.need, { day, short: 0, took: from, covered: false }, -wanted).took;
  }
  const moved = wanted < 0 ? wanted : sum(taken.map(([, amount]) => amount));
  const short = Math.max(0, meal.owing - Math.max(0, moved));
  const [daysShort, more] = [DAYS_SHORT[deed.need], Number(short > 0) - Number(deed.short > 0)];
  const now = { day, short, took: [...meal.took, ...outside, ...taken], covered: meal.covered };
  if (recorded && !same(recorded, now)) draft.setCreature(id, { [MEAL[deed.need]]: now });
  if (more !== 0) draft.setCreature(id, { [daysShort]: Math.max(0, creature[daysShort] + more) });
  return moved === 0 && short === deed.short
    ? last
    : { ...last, deed: { ...deed, outside: deed.outside + moved, short } };
}

/** What an item gained or lost before it left the pack goes with it. */
function settleParted(draft: Draft, event: SheetEvent, { parted }: SheetState): SheetEvent {
  const { deed } = event;
  const more = deed.does === 'part' && parted[deed.item];
  if (!more) return event;
  const item = draft.campaign.items[deed.item];
  if (item)
    draft.setItem(item.id, { amount: Math.max(0, item.amount + more), full: Math.max(item.full, item.amount + more) });
  return { ...event, deed: { ...deed, amount: Math.max(0, deed.amount + more) } };
}

/** S20's offer is made for Strain that now goes past the maximum, and dropped for any that no longer does. */
function offerExhausted(draft: Draft, id: Id, { over }: SheetState, events: readonly SheetEvent[]): void {
  for (const due of inOrder(draft.campaign.dues))
    if (due.kind === 'overflow' && due.creature === id && !over.some((key) => due.id === `${key}:over`))
      draft.clear(due);
  for (const key of over.filter((one) => !events.some(({ deed }) => deed.does === 'exhaust' && deed.over === one)))
    if (!draft.campaign.dues[`${key}:over`])
      draft.owe({ kind: 'overflow', id: `${key}:over`, creature: id, at: draft.party.awake });
}

/** Makes a sheet what these events come to, and keeps them as its history. */
export function rework(draft: Draft, id: Id, { base, events: given }: History): void {
  const first = replayed({ base, events: given });
  const isLast = (event: SheetEvent, alike: (other: SheetEvent) => boolean): boolean => given.findLast(alike) === event;
  const events = given.map((event) => {
    const { deed } = event;
    if (deed.does === 'part')
      return isLast(event, ({ deed: other }) => other.does === 'part' && other.item === deed.item)
        ? settleParted(draft, event, first)
        : event;
    if (deed.does !== 'eat' && deed.does !== 'cover') return event;
    const own = isLast(event, (other) => !other.theirs && isMeal(other, deed.need) && dayOf(other) === dayOf(event));
    return own ? settleMeal(draft, id, event, first.meals[`${dayOf(event)}/${deed.need}`] as MealState) : event;
  });
  const state = replayed({ base, events });
  const { strain, exhausted, maxStrain } = draft.creature(id);
  if (state.strain !== strain || state.exhausted !== exhausted)
    draft.setCreature(id, { strain: Math.min(state.strain, maxStrain), exhausted: state.exhausted });
  for (const item of itemsOf(draft.campaign, id)) {
    const amount = state.pack[item.id]?.amount ?? item.amount;
    if (amount !== item.amount) draft.setItem(item.id, { amount, full: Math.max(item.full, amount) });
  }
  offerExhausted(draft, id, state, events);
  write(draft, id, { base, events });
  draft.events.sheets.set(id, { state, happened: [] });
}

/** Files what this action has done to a creature so far. Each event goes before a player's that lie later in the game. */
export function filed(draft: Draft, id: Id): History {
  const sheet = draft.events.catchUp(id);
  const stored = draft.campaign.history[id]
    ? historyOf(draft.campaign, draft.creature(id))
    : historyOf(draft.before, draft.before.creatures[id] ?? draft.creature(id));
  const events = [...stored.events];
  const happened = sheet?.happened.splice(0) ?? [];
  let [n, inOrderOfPlay] = [nextNumber(stored, draft.party.day), true];
  for (const happening of happened) {
    const { deed, at, byHand } = happening;
    const cause = deed.does === 'exhaust' && deed.over ? events.findIndex(({ key }) => key === deed.over) : -1;
    // A hand edit is made on the sheet as it is shown, with everything that is known.
    const place = cause >= 0 ? cause : events.findLastIndex((event) => byHand || !event.theirs || event.at <= at);
    const beside = events.some((event) => event.theirs && isMeal(event) && dayOf(event) === dayOf(happening));
    inOrderOfPlay &&= place === events.length - 1 && !(beside && isMeal({ ...happening, id: '' }));
    events.splice(place + 1, 0, { ...happening, id: String(n), n: n++ });
  }
  if (!inOrderOfPlay) rework(draft, id, { base: stored.base, events });
  else if (happened.length > 0) write(draft, id, { base: stored.base, events });
  return draft.campaign.history[id] ? historyOf(draft.campaign, draft.creature(id)) : stored;
}

/** The creatures whose sheets or packs an action has touched. */
export function touched({ before, campaign, sheetChanges, events }: Draft): Id[] {
  const ids = sheetChanges.flatMap((change) =>
    change.type === 'set'
      ? []
      : change.in === 'items'
        ? [before, campaign].map(({ items }) => items[change.id]?.owner ?? '')
        : change.id,
  );
  return [...new Set([...events.sheets.keys(), ...ids])].filter(
    (id) => id in before.creatures && hasHistory(campaign.creatures[id]),
  );
}

export function keepHistories(draft: Draft): void {
  // Working one sheet out again can take from a companion's pack.
  for (const _pass of [1, 2]) for (const id of touched(draft)) filed(draft, id);
  for (const [id, page] of Object.entries(draft.campaign.history).filter(
    ([one]) => !hasHistory(draft.campaign.creatures[one]),
  ))
    draft.change({
      type: 'mark',
      in: 'history',
      id,
      set: Object.fromEntries(Object.keys(page).map((cell) => [cell, null])),
    });
}

/** Takes back what players did ahead of the GM, as the GM's own day comes to it, so that the GM's result stands. */
export function makeWayFor(
  draft: Draft,
  does: 'eat' | 'rest',
  needs: (creature: Creature) => readonly Need[] = () => [],
): void {
  if (
    !draft.records ||
    inOrder(draft.campaign.creatures).length === 0 ||
    Object.keys(draft.campaign.phones).length === 0
  )
    return;
  for (const creature of inOrder(draft.campaign.creatures).filter(({ id }) => draft.campaign.history[id])) {
    const replaced = ({ theirs, deed, at }: SheetEvent): boolean =>
      theirs === true &&
      deed.does === does &&
      dayOf({ at }) === draft.party.day &&
      (deed.does !== 'eat' || needs(creature).includes(deed.need));
    if (!historyOf(draft.campaign, creature).events.some(replaced)) continue;
    const { base, events } = filed(draft, creature.id);
    rework(draft, creature.id, { base, events: events.filter((event) => !replaced(event)) });
  }
}

/** A roll that the GM's day has come to may be one that a player has made already. It then moves to this moment. */
export function claimRoll(draft: Draft, id: Id, place: Omit<Happening, 'deed'>): boolean {
  const creature = draft.campaign.creatures[id];
  const isIt = (event: SheetEvent): boolean => event.theirs === true && canBeSame(event, place);
  if (
    !creature ||
    !place.repeats ||
    !draft.records ||
    !draft.campaign.history[id] ||
    !historyOf(draft.campaign, creature).events.some(isIt)
  )
    return false;
  const { base, events } = filed(draft, id);
  const { theirs: _theirs, until: _until, order: _order, ...made } = events.find(isIt) as SheetEvent;
  const others = events.filter((event) => event.id !== made.id);
  const last = others.findLastIndex((event) => !event.theirs || event.at <= place.at);
  rework(draft, id, { base, events: [...others.slice(0, last + 1), { ...made, ...place }, ...others.slice(last + 1)] });
  return true;
}
