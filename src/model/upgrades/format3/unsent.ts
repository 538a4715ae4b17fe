import { sum } from '../../values';
import { isRecord, type Old } from '../old';
import { eventToDeed, type OldEvent } from './oldEvents';
import { withTrackIds } from './tracks';

// A player's changes were edits to fields, and from format 2 on events beside them. Both become deeds.

interface Edit {
  in: 'creatures' | 'items';
  id: string;
  field?: string;
  before: unknown;
  after: unknown;
}

/** An edit had no moment. A number or a removal is taken as made last, and anything else holds no other deed back. */
function timingOf({ does }: Old): Old {
  const isLast = ['mark', 'count', 'discard', 'remove'].includes(String(does));
  return { at: 0, knew: isLast ? Number.MAX_SAFE_INTEGER : 0, byHand: true };
}

const NEEDS_BY_MEAL: Record<string, string | undefined> = { ate: 'food', drank: 'water' };
const TOLD_BY_EVENTS = ['strain', 'exhausted', 'amount', 'ate', 'drank'];

function wholeRecord({ in: list, id, before, after }: Edit, all: readonly Edit[], keyed: boolean): Old[] {
  if (!isRecord(after))
    return [
      list === 'items' ? { does: 'discard', sheet: Object(before).owner, item: id } : { does: 'remove', sheet: id },
    ];
  const made = all.flatMap((edit): Old[] => (!edit.field && isRecord(edit.after) ? [edit.after] : []));
  if (list === 'creatures') {
    const items = made.filter((one) => 'amount' in one && one.owner === id);
    return [{ does: 'join', sheet: id, creature: withTrackIds(after), items, alone: true }];
  }
  if (made.some((one) => one.id === after.owner)) return [];
  // An event brings what was found.
  return [{ does: 'add', sheet: after.owner, item: id, made: { ...after, ...(keyed && { amount: 0 }) }, amount: 0 }];
}

/** Format 1 had no events, so a roll or a meal is read off what it changed. */
function fromKeyedEdit({ id, field = '', before, after }: Edit, key: string): Old[] {
  const [day, rule = '', sheet] = key.split('/');
  const [by, need] = [Number(after) - Number(before), NEEDS_BY_MEAL[field]];
  const when = { sheet, key, at: Number(day) * 10_000 + 8999, byHand: false, knew: 0 };
  if (need && isRecord(after)) {
    const amount = Number(after.short) + sum((after.took as [string, number][]).map(([, taken]) => taken));
    const meal = { does: 'eat', need, amount, stores: [], key: `${day}/${need}/${sheet}/1`, at: when.at - 8994 };
    return [after.covered ? { ...when, does: 'cover', need } : { ...when, ...meal }];
  }
  if (field === 'amount') return /^(food|water)/.test(rule) ? [] : [{ ...when, does: 'add', item: id, amount: by }];
  return need ? [] : [{ ...when, does: by > 0 ? 'raise' : 'lower', track: field, by: Math.abs(by) }];
}

function fromEdit(edit: Edit, change: Old): Old[] {
  const { in: list, id, field, before, after } = edit;
  const [all, key] = [change.edits as Edit[], change.key as string | undefined];
  if (!field) return wholeRecord(edit, all, Boolean(key && change.events));
  const has = (...fields: string[]): boolean => all.some((other) => fields.includes(other.field ?? ''));
  const follows = field === 'full' ? has('amount') : field.startsWith('days') && has('ate', 'drank');
  if (follows || (change.events && TOLD_BY_EVENTS.includes(field))) return [];
  if (key && TOLD_BY_EVENTS.includes(field)) return fromKeyedEdit(edit, key);
  if (field === 'strain' || field === 'exhausted')
    return [{ does: 'mark', sheet: id, track: field, was: before, to: after }];
  // An edit did not say who held the item, which the GM's phone knows.
  if (field === 'amount') return [{ does: 'count', sheet: id, item: id, to: after }];
  const fields = { set: withTrackIds({ [field]: after }), was: withTrackIds({ [field]: before }), ...(key && { key }) };
  return [
    list === 'items' ? { does: 'editItem', sheet: id, item: id, ...fields } : { does: 'edit', sheet: id, ...fields },
  ];
}

function deedsIn(change: Old, events: readonly OldEvent[]): Old[] {
  const edited = (change.edits as Edit[])
    .flatMap((edit) => fromEdit(edit, change))
    .map((deed) => ({ ...timingOf(deed), ...deed }));
  const told = events
    .filter(({ deed, key }) => deed.does !== 'part' && deed.does !== 'refit' && !(deed.held && !key))
    .map((event) => eventToDeed(event, String(event.creature), event.key ? event.deed.amount : undefined));
  const key = String(change.key ?? '');
  const isBareRoll = key && edited.length === 0 && (!change.events || change.label === 'joining the table');
  const roll = { does: 'nothing', sheet: key.split('/')[2], key, at: Number(key.split('/')[0]) * 10_000 };
  return isBareRoll ? [roll] : [...edited, ...told];
}

export function changeToFormat3(change: Old): Old {
  const { id, order, label } = change;
  const deeds = deedsIn(change, (change.events ?? []) as OldEvent[]);
  return { id, order, label, deeds: deeds.map((deed, at) => ({ id: `old.${order}.${at}`, ...deed })) };
}

/** What was undone was sent as the opposite edits, with the events that it took back. */
export function sentToFormat3(change: Old): Old {
  const { device, n, label } = change;
  const events = (change.events ?? []) as OldEvent[];
  const deeds = deedsIn(change, change.takesBack ? [] : events).map((deed, at) => ({ id: `sent.${n}.${at}`, ...deed }));
  return { device, n, label, deeds, ...(change.takesBack === true && { takesBack: events.map(({ id }) => id) }) };
}
