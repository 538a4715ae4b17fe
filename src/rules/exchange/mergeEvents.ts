import type { Campaign } from '../../model/campaign';
import { itemsOf } from '../../model/campaign';
import type { Edit, SentChange } from '../../model/exchange/codes';
import { withoutTally } from '../../model/journal/line';
import type { Creature } from '../../model/party/creature';
import type { SheetEvent, SheetState, ToldEvent } from '../../model/party/sheetEvent';
import { dayOf, MOMENTS } from '../../model/party/sheetEvent';
import type { Id } from '../../model/values';
import { LIMITS, same } from '../../model/values';
import { creatureOfKey, type Draft, dayOfKey, FROM_PLAYER, hasResult, OWN_RESULT } from '../engine/draft';
// Joins a player's account of their tracks and packs with the GM's, as one phone would have had it.
import { DAYS_KEPT, filed, nextNumber, rework } from '../history/keep';
import { after, type History, mealOf, replayed, stateOf } from '../history/replay';
import { MEAL } from '../sheets/stock';
import type { Placed } from './interleave';
import { inDoubt, joined, place, valueIn } from './interleave';
import { isOwn } from './weigh';

/** The fields that events account for, so that a change's edits to them are only for the first release. */
function isAccountedFor({ field }: Edit, { edits }: SentChange): boolean {
  const has = (...fields: string[]): boolean => edits.some((edit) => fields.includes(edit.field ?? ''));
  if (field === 'daysHungry' || field === 'daysThirsty') return has('ate', 'drank');
  return field === 'full' ? has('amount') : ['strain', 'exhausted', 'amount', 'ate', 'drank'].includes(field ?? '');
}

export function haveEvents(changes: readonly SentChange[]): boolean {
  return changes.every(({ events }) => events !== undefined);
}

/** The changes without what their events say of the creatures that this campaign already has. */
export function besidesEvents(campaign: Campaign, character: Id, changes: readonly SentChange[]): SentChange[] {
  const isHere = (id: Id): boolean =>
    Object.hasOwn(campaign.creatures, id) && isOwn(campaign.creatures[id] as Creature, character);
  const made = new Map(
    changes.flatMap(({ edits }) =>
      edits.map(({ id, field, after: record }) => [field ? '' : id, Object(record).owner] as const),
    ),
  );
  const holder = ({ in: list, id }: Edit): Id =>
    list === 'creatures' ? id : (campaign.items[id]?.owner ?? made.get(id) ?? '');
  return changes.map((change) => {
    const { key, ...rest } = change;
    // A meal is worked out again, so it does not matter if its rations have since gone to someone else.
    const isMeal = key !== undefined && /\/(food|water)\//.test(key) && isHere(creatureOfKey(key));
    const edits = change.edits.filter((edit) => !(isMeal || isHere(holder(edit))) || !isAccountedFor(edit, change));
    const byEvent = key && isHere(creatureOfKey(key)) && !/\/(craft|scout)\//.test(key);
    return { ...rest, edits, ...(!byEvent && key && { key }) };
  });
}

/** What a run of changes leaves standing, and the events of earlier codes that it takes back. */
export function netEvents(changes: readonly SentChange[]): { told: ToldEvent[]; takenBack: ToldEvent[] } {
  const [told, takenBack]: [ToldEvent[], ToldEvent[]] = [[], []];
  for (const { events = [], takesBack } of changes) {
    for (const event of events) {
      const at = told.findIndex(({ id }) => id === event.id);
      if (!takesBack) told.push(event);
      else if (at >= 0) told.splice(at, 1);
      else takenBack.push(event);
    }
  }
  return { told, takenBack };
}

/** An event that was played alone, moved from the player's count of days to the table's. */
export function shifted(event: ToldEvent, days: number): ToldEvent {
  if (!event.alone || days === 0) return event;
  const { deed, key } = event;
  const moved = (of: Id): Id => of.replace(/^\d+/, (day) => String(Math.max(1, Number(day) + days)));
  const over = deed.does === 'exhaust' && deed.over && { deed: { ...deed, over: moved(deed.over) } };
  return {
    ...event,
    at: Math.max(MOMENTS.day, event.at + days * MOMENTS.day),
    ...(key && { key: moved(key) }),
    ...over,
  };
}

export interface Joining {
  history: History;
  placed: Placed[];
  shared: number;
  /** Track names and item ids. */
  doubts: string[];
}

/** Reads the GM's side before anything of the code is applied. */
export function planJoining(
  draft: Draft,
  id: Id,
  told: readonly ToldEvent[],
  takenBack: readonly ToldEvent[],
): Joining {
  const { base, events } = filed(draft, id);
  const history = { base, events: events.filter((event) => !takenBack.some((gone) => gone.id === event.id)) };
  // The history may have begun after the ledger did, and neither reaches back for ever.
  const had = (event: ToldEvent): boolean =>
    history.events.some(({ id: kept, deed }) => kept === event.id && same(deed, event.deed)) ||
    (!event.byHand &&
      (dayOf(event) < draft.party.day - DAYS_KEPT ||
        (!event.repeats &&
          event.deed.does !== 'cover' &&
          event.key !== undefined &&
          draft.campaign.ledger[dayOfKey(event.key)]?.[event.key] === OWN_RESULT)));
  const { placed, shared } = place(history, told, had);
  const merged = replayed({ base, events: joined(history.events, placed, (event) => event) });
  return { history, placed, shared, doubts: inDoubt(history, placed, merged) };
}

/** The sheet if each of the player's events came as early as it can have. */
export function atEarliest({ history, placed }: Joining): SheetState {
  const early = placed.map((one) => ({ ...one, last: one.first }));
  return replayed({ ...history, events: joined(history.events, early, (event) => event) });
}

/** Dice that the GM's day is not to ask for again. Meals and rests are the GM's own when it comes to them. */
function isDice({ key, repeats, deed }: SheetEvent): boolean {
  return key !== undefined && !repeats && deed.does !== 'rest' && !('need' in deed);
}

export function carryOutJoining(
  draft: Draft,
  id: Id,
  { history, placed }: Joining,
  takenBack: readonly ToldEvent[],
): void {
  const mark = (key: Id, result: typeof FROM_PLAYER | null): void =>
    draft.change({ type: 'mark', in: 'ledger', id: dayOfKey(key), set: { [key]: result } });
  for (const { key = '' } of takenBack.filter(isDice))
    if (draft.campaign.ledger[dayOfKey(key)]?.[key] === FROM_PLAYER) mark(key, null);
  let n = nextNumber(history, draft.party.day);
  const events = joined(
    history.events,
    placed,
    ({ creature: _creature, knew: _knew, alone: _alone, line: _line, order: _order, ...event }) => ({
      ...event,
      n: n++,
      theirs: true,
    }),
  );
  for (const { event } of placed) {
    const { key, line } = event;
    if (key && isDice(event) && creatureOfKey(key) === id && /^\d+\//.test(key)) mark(key, FROM_PLAYER);
    if (line)
      draft.tell({
        day: Math.min(LIMITS.day, Math.max(1, dayOf(event))),
        time: line.time,
        topic: line.harm ? 'harm' : 'roll',
        text: withoutTally(line.text),
        creature: id,
        ...(line.why && { why: line.why }),
      });
  }
  rework(draft, id, { base: history.base, events });
}

/**
 * On a player's phone, lays the events that the GM has not read over a snapshot. What the snapshot has had already is
 * left out, and a field that the player set by hand keeps their own value, `own`, until the GM has settled it.
 */
export function layOver(
  draft: Draft,
  creature: Creature,
  own: SheetState | undefined,
  told: readonly ToldEvent[],
): string[] {
  const { id } = creature;
  const start = stateOf(draft.campaign, creature);
  const isDone = (event: ToldEvent): boolean => {
    const { deed, key } = event;
    const eaten = 'need' in deed && (creature[MEAL[deed.need]]?.day ?? 0) >= dayOf(event) && deed.does === 'eat';
    return (
      eaten ||
      (key !== undefined && hasResult(draft.campaign, key)) ||
      (dayOf(event) < draft.party.day && deed.does !== 'add')
    );
  };
  const events = told.filter((event) => !event.byHand && !isDone(event));
  const state = events.reduce(after, start);
  const byHand = told.flatMap(({ deed, byHand: edited }) =>
    edited && own ? (deed.does === 'mark' ? deed.track : deed.does === 'count' ? deed.item : []) : [],
  );
  const value = (field: string): number | undefined => valueIn(own && byHand.includes(field) ? own : state, field);
  draft.setCreature(id, {
    strain: Math.min(creature.maxStrain, value('strain') ?? 0),
    exhausted: value('exhausted') ?? 0,
  });
  for (const item of itemsOf(draft.campaign, id)) {
    const amount = value(item.id) ?? item.amount;
    if (amount !== item.amount) draft.setItem(item.id, { amount, full: Math.max(amount, item.full) });
  }
  for (const event of events) {
    const { deed, key } = event;
    if (key) draft.change({ type: 'mark', in: 'ledger', id: dayOfKey(key), set: { [key]: OWN_RESULT } });
    if ('need' in deed) draft.setCreature(id, { [MEAL[deed.need]]: mealOf(state, dayOf(event), deed.need) });
  }
  return [...new Set(byHand)].map((field) => `${id}/${field}`);
}

/** A sheet that was played alone brings no meals or rolls from days that were not the table's. */
export function brought(changes: readonly SentChange[], daysAhead: number): SentChange[] {
  if (daysAhead === 0) return [...changes];
  const unfed = (edit: Edit): Edit[] => {
    if (edit.field === 'ate' || edit.field === 'drank') return [];
    return [
      edit.in === 'creatures' && !edit.field && edit.after
        ? { ...edit, after: { ...edit.after, ate: null, drank: null } }
        : edit,
    ];
  };
  return changes.map(({ key: _key, edits, ...change }) => ({ ...change, edits: edits.flatMap(unfed) }));
}
