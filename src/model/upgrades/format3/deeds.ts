import { mapValues, sum } from '../../values';
import { eachOf, type Old, type OldCampaign, remembered } from '../old';
import { eventToDeed, type OldEvent } from './oldEvents';
import type { Step } from './step';
import { overOf, withTrackIds } from './tracks';
import { changeToFormat3 } from './unsent';

// Format 2 kept a page of events for each creature, and the state of its tracks and pack before them.

interface OldBase {
  strain: number;
  exhausted: number;
  pack: Record<string, Old>;
  meals: Record<string, { owing: number; took: [string, number][]; used: number; covered: boolean }>;
  over: string[];
}

interface Converted {
  deeds: Old[];
  creature: Old;
  items: [string, Old | false][];
}

function mealBefore({ meals }: OldBase, need: string): Old | null {
  const days = Object.keys(meals).flatMap((key) => (key.endsWith(need) ? Number.parseInt(key, 10) : []));
  const meal = meals[`${Math.max(...days)}/${need}`];
  if (!meal) return null;
  const took = [...meal.took, ...(meal.used > 0 ? [['stores', meal.used]] : [])];
  return { day: Math.max(...days), short: meal.owing, took, covered: meal.covered };
}

function fieldsOf(record: Old, fields: string[]): Old {
  return Object.fromEntries(fields.map((field) => [field, record[field]]));
}

const convert = remembered((page: Old, creature: Old, packed: string, offers: string): Converted => {
  const { base, ...cells } = page as { base: OldBase };
  const pack: Record<string, Old | undefined> = JSON.parse(packed);
  const events = (Object.values(cells) as OldEvent[]).sort((a, b) => Number(a.order) - Number(b.order));
  const sheet = String(creature.id);
  // An item that has left the pack is played by a stand-in, which is gone by the end.
  const nameOf = (id: string): string => (pack[id] ? id : `${sheet.slice(0, 40)}.gone.${id.slice(-60)}`);
  const blank = { owner: sheet, name: 'Supplies', unit: '', consumable: false, weight: 0, amount: 0 };
  const itemOf = (id: string, held: unknown): Old => ({
    ...blank,
    ...pack[id],
    id: nameOf(id),
    checked: false,
    amount: 0,
    ...(held as Old),
  });
  const needs = mapValues(base.meals, ({ owing, took, used }) => owing + used + sum(took.map(([, taken]) => taken)));
  const gone = new Set(Object.keys(base.pack).filter((id) => !pack[id]));
  const deeds = events.map((event): Old => {
    const { does, item, need, amount, held } = event.deed;
    const meal = `${Math.floor(event.at / 10_000)}/${need}`;
    if (does === 'eat') needs[meal] = (needs[meal] ?? 0) + amount;
    const deed = eventToDeed(event, sheet, needs[meal]);
    if (!item) return deed;
    if (!pack[item]) gone.add(item);
    if (does === 'part') return { ...deed, does: 'discard', item: nameOf(item) };
    if (does === 'refit') return { ...deed, does: 'editItem', item: nameOf(item), set: held, was: {} };
    return { ...deed, item: nameOf(item), ...(held !== undefined && { made: itemOf(item, held) }) };
  });
  // What the events did not record is as it now stands.
  const last = { sheet, at: events.at(-1)?.at ?? 0, n: Math.max(0, ...events.map(({ n }) => Number(n ?? 0))), was: {} };
  const open = offers ? offers.split(' ') : [];
  const closing = [
    {
      ...last,
      does: 'edit',
      set: { ...fieldsOf(creature, ['ate', 'drank', 'daysHungry', 'daysThirsty']), over: open },
    },
    ...Object.entries(pack).map(([item, now = {}]) => ({
      ...last,
      does: 'editItem',
      item,
      set: fieldsOf(now, ['full', 'checked']),
    })),
  ];
  let order = 0;
  const actions = [...deeds.map((deed) => [deed]), closing].map((some, index) => {
    order = Math.max(order + 1, events[index]?.at ?? 0);
    return { id: `${sheet.slice(0, 60)}.${events[index]?.id ?? 'now'}`, order, deeds: some };
  });
  const meals = { ate: mealBefore(base, 'food'), drank: mealBefore(base, 'water') };
  const { strain, exhausted, over } = base;
  const ids = [...Object.keys(pack), ...gone];
  return {
    deeds: actions,
    creature: withTrackIds({ ...creature, ...meals, strain, exhausted, ...(over.length > 0 && { over }) }),
    items: ids.map((id) => [nameOf(id), base.pack[id] ? itemOf(id, base.pack[id]) : false]),
  };
});

function histories({ history = {}, creatures = {}, items = {}, dues }: OldCampaign): Record<string, Old> {
  const converted = Object.entries(history).flatMap(([id, page]) => {
    const pack = Object.entries(items).filter(([, { owner }]) => owner === id);
    return creatures[id] && page.base
      ? convert(page, creatures[id], JSON.stringify(Object.fromEntries(pack)), overOf(dues, id))
      : [];
  });
  const pages = {
    creatures: Object.fromEntries(converted.map(({ creature }) => [creature.id, creature])),
    items: Object.fromEntries(converted.flatMap((one) => one.items)),
  };
  return {
    deeds: Object.fromEntries(converted.flatMap((one) => one.deeds).map((action) => [action.id, action])),
    earlier: Object.fromEntries(Object.entries(pages).filter(([, page]) => Object.keys(page).length > 0)),
  };
}

const unsent = eachOf(changeToFormat3);

export const deeds: Step = {
  campaign: (old) =>
    (old.about as Old | undefined)?.role === 'player' ? { deeds: unsent(old.changes) } : histories(old),
};
