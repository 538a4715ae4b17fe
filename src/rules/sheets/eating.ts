import { itemsOf } from '../../model/campaign';
import { storesOfGroup } from '../../model/groups';
import { type Creature, type Item, type Meal, type Need, STORES } from '../../model/party/creature';
import { type DeedOf, dayOf } from '../../model/party/deed';
import { groupIdOf } from '../../model/party/member';
import type { Id } from '../../model/values';
import { type Changed, holding, type Sheets, spareItem } from './sheets';
import { MEAL, mealOn, supplyFor } from './stock';

// A creature's meal says what it has paid today, from where, and what it still lacks. Together those are its need (C4).

const DAYS_SHORT = { food: 'daysHungry', water: 'daysThirsty' } as const;

/** Stands for a source that is with another group. No item has this id, so a refund goes to the creature's own stores. */
export const ELSEWHERE = 'elsewhere';

type Took = Meal['took'];

export function paid({ took }: Pick<Meal, 'took'>): number {
  return took.reduce((all, [, taken]) => all + taken, 0);
}

/** One creature's meal being worked out, with the items that it has changed so far. */
interface Serving {
  sheets: Sheets;
  creature: Creature;
  need: Need;
  items: Record<Id, Item>;
}

/** A refund goes back into the item that it came from, wherever that now is. Only for a deleted one is an item made. */
function putBack({ sheets, creature, need, items }: Serving, source: Id, amount: number, toTheBrim: boolean): void {
  const supply = supplyFor(creature, need);
  const item = items[source] ?? sheets.items[source];
  if (item?.kind === supply) {
    const to = Math.min(item.amount + amount, toTheBrim ? item.full : Number.POSITIVE_INFINITY);
    items[source] = { ...holding(item, to), checked: item.checked };
    return;
  }
  // On a player's phone an unknown source is the party's, which only the GM's phone can repay.
  if (toTheBrim || source === STORES || (!item && sheets.player.table)) return;
  const toStores = sheets.about.role === 'gm' && creature.status === 'present';
  const spare = spareItem(sheets, toStores ? storesOfGroup(groupIdOf(creature)) : creature.id, supply);
  const into = items[spare.id] ?? sheets.items[spare.id] ?? spare;
  items[into.id] = holding(into, into.amount + amount);
}

/** Gives back so much, the last taken first, and returns what stays taken. */
function refund(serving: Serving, took: Took, amount: number, toTheBrim = false): Took {
  let left = amount;
  const kept = [...took].reverse().flatMap(([source, taken]): Took => {
    const back = Math.min(left, taken);
    left -= back;
    if (back > 0) putBack(serving, source, back, toTheBrim);
    return back < taken ? [[source, taken - back]] : [];
  });
  return kept.reverse();
}

/** Takes up to so much from what these owners hold, foraged food first, and returns what it took. */
function take({ sheets, creature, need, items }: Serving, owners: readonly Id[], amount: number): Took {
  const supply = supplyFor(creature, need);
  const larder: Item[] = [];
  for (const owner of owners) for (const item of itemsOf(sheets, owner)) if (item.kind === supply) larder.push(item);
  larder.sort((a, b) => Number(b.foraged) - Number(a.foraged) || a.order - b.order);
  const took: Took = [];
  let left = amount;
  for (const stored of larder) {
    const item = items[stored.id] ?? stored;
    const taken = Math.min(left, item.amount);
    if (taken === 0) continue;
    left -= taken;
    items[item.id] = { ...item, amount: item.amount - taken };
    took.push([item.id, taken]);
  }
  return took;
}

function served({ creature, need, items }: Serving, meal: Meal): Changed {
  const change = Number(meal.short > 0) - Number(Boolean(mealOn(creature, need, meal.day)?.short));
  const fed = { ...creature };
  fed[MEAL[need]] = meal;
  fed[DAYS_SHORT[need]] = Math.max(0, creature[DAYS_SHORT[need]] + change);
  return { creatures: { [creature.id]: fed }, items };
}

/** A sheet holds only its latest meal, so an earlier one can no longer be changed. */
export function isPast(creature: Creature, need: Need, day: number): boolean {
  return (creature[MEAL[need]]?.day ?? 0) > day;
}

export function afterEating(sheets: Sheets, creature: Creature, deed: DeedOf<'eat'>): Changed {
  const [{ need }, day] = [deed, dayOf(deed)];
  const was = mealOn(creature, need, day);
  const due = deed.amount ?? (was && paid(was) + was.short);
  if (due === null || was?.covered || isPast(creature, need, day)) return {};
  const serving = { sheets, creature, need, items: {} };
  const byParty = deed.byParty || was?.byParty;
  let took = was?.took ?? [];
  if (deed.byParty) {
    const own = took.filter(([item]) => sheets.items[item]?.owner === creature.id);
    refund(serving, own, paid({ took: own }));
    took = took.filter((part) => !own.includes(part));
  }
  if (paid({ took }) > due) took = refund(serving, took, paid({ took }) - due);
  // A merge may set a meal before a split or a join, so the stores and the companions are those of that moment.
  const group = groupIdOf(creature);
  const stores = deed.stores.map((owner) => (owner === STORES ? storesOfGroup(group) : owner));
  const lenders = deed.lenders?.filter((id) => groupIdOf(sheets.creatures[id] ?? creature) === group) ?? [];
  for (const owners of [byParty ? [] : [creature.id], stores, lenders])
    if (paid({ took }) < due) took = [...took, ...take(serving, owners, due - paid({ took }))];
  if (deed.onTrust && paid({ took }) < due) took = [...took, [STORES, due - paid({ took })]];
  return served(serving, { day, short: due - paid({ took }), took, covered: false, ...(byParty && { byParty }) });
}

export function afterCover(sheets: Sheets, creature: Creature, deed: DeedOf<'cover'>): Changed {
  const [{ need }, day] = [deed, dayOf(deed)];
  if (isPast(creature, need, day)) return {};
  const serving = { sheets, creature, need, items: {} };
  const { took = [] } = mealOn(creature, need, day) ?? {};
  const kept = deed.spent ? took : refund(serving, took, paid({ took }), deed.toTheBrim);
  return served(serving, { day, short: 0, took: kept, covered: true });
}
