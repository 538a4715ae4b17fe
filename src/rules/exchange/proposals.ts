import type { Scene } from '../../model/campaign';
import type { Creature, Item } from '../../model/party/creature';
import type { Deed, DeedOf } from '../../model/party/deed';
import { type Id, LIMITS, same } from '../../model/values';
import type { Draft } from '../engine/draft';
import { doDeed, onItem, setCreature, setItem } from '../sheets/deeds';
import { limitOf } from '../sheets/tracks';
import { fieldSet } from './placing';

// What accepting a player's deeds would change, and what the GM must be asked.

export type Side = 'mine' | 'theirs' | 'both';

/** A field of a record or, without one, the whole record. A track's field is `tracks.ID`. */
export interface Proposal {
  name: string;
  in: 'creatures' | 'items';
  id: Id;
  field?: string;
  /** The value here now, and what it becomes unless the GM says otherwise. */
  mine: unknown;
  proposed: unknown;
  /** The GM is asked to choose between their own value and these. */
  conflict: boolean;
  theirs?: unknown;
  both?: unknown;
  /** The player set it to `theirs` by this deed, and the GM's days have changed it since. */
  marked?: Deed;
}

type Fields = Record<string, unknown>;

/** Bookkeeping that follows from the other fields, and that nobody is asked about. */
const QUIET = ['id', 'order', 'ate', 'drank', 'checked', 'blank', 'over', 'gmNotes'];

/** Each of these numbers is asked about by itself. */
const BY_ID = ['tracks', 'maxima', 'figures'];

function fieldsOf(record: Partial<Creature | Item> = {}): Fields {
  const fields = Object.entries(record).flatMap(([field, value]) => {
    if (!BY_ID.includes(field)) return QUIET.includes(field) ? [] : [[field, value]];
    return Object.entries(value as Fields).map(([track, steps]) => [`${field}.${track}`, steps]);
  });
  return Object.fromEntries(fields);
}

function valueIn(fields: Fields, field: string): unknown {
  return fields[field] ?? (field.startsWith('tracks.') ? 0 : null);
}

/** What a deed sets a record's fields to, and what it found there. */
function editsBy(deed: Deed, id: Id): { to: Fields; was: Fields } {
  if (deed.does === 'join')
    return { to: fieldsOf([deed.creature, ...deed.items].find((one) => one.id === id)), was: {} };
  return 'set' in deed && id === ('item' in deed ? deed.item : deed.sheet)
    ? { to: fieldsOf(deed.set), was: fieldsOf(deed.was) }
    : { to: {}, was: {} };
}

/** `outcomes` are its values in each order that the two phones' deeds can have had. */
function forNumber(base: Proposal, outcomes: unknown[], deeds: readonly Deed[]): Proposal {
  const { id, field, mine } = base;
  const isAbout = (deed: Deed): boolean =>
    deed.does === 'mark'
      ? deed.sheet === id && field === `tracks.${deed.track}`
      : field === 'amount' && fieldSet(deed) === id;
  const edit = deeds.findLast(isAbout) as DeedOf<'mark' | 'count'> | undefined;
  if (new Set(outcomes).size > 1) {
    const theirs = outcomes.findLast((value) => value !== mine);
    const added = edit?.does === 'mark' ? Math.max(0, Number(mine) + edit.to - (edit.was ?? 0)) : mine;
    const both = [...outcomes, added].find((value) => value !== mine && value !== theirs);
    // An answer that is proposed never makes food, water or money out of nothing.
    const proposed = field === 'amount' ? Math.min(...outcomes.map(Number)) : outcomes.at(-1);
    return { ...base, conflict: true, proposed, theirs, ...(both !== undefined && { both }) };
  }
  const isLatest = edit && deeds.slice(deeds.indexOf(edit)).every((deed) => deed.byHand || deed.sheet !== edit.sheet);
  return isLatest && edit.to !== base.proposed ? { ...base, theirs: edit.to, marked: edit } : base;
}

function forField(base: Proposal, outcomes: unknown[], deeds: readonly Deed[]): Proposal {
  const { id, field = '', mine } = base;
  const edits = deeds.map((deed) => editsBy(deed, id)).filter(({ to }) => field in to);
  const isNumber = field === 'amount' || field.startsWith('tracks.');
  if (edits.length === 0) return isNumber ? forNumber(base, outcomes, deeds) : base;
  const [was, theirs] = [edits[0]?.was[field], isNumber ? base.proposed : edits.at(-1)?.to[field]];
  if (same(theirs, was) || same(theirs, mine)) return { ...base, proposed: mine };
  const both = field === 'notes' && { both: `${mine}\n${theirs}`.slice(0, LIMITS.notes) };
  // What an item holds when full grows by itself as it is filled.
  return {
    ...base,
    proposed: theirs,
    ...(!same(mine, was ?? null) && field !== 'full' && { conflict: true, theirs, ...both }),
  };
}

/** `merged` is the campaign after each order of the deeds, the earliest first. */
export function proposals(scene: Scene, merged: readonly Scene[], deeds: readonly Deed[]): Proposal[] {
  const [first = scene] = merged;
  return (['creatures', 'items'] as const).flatMap((list) =>
    Object.keys({ ...scene[list], ...first[list] }).flatMap((id): Proposal[] => {
      const [mine, proposed] = [scene[list][id] ?? null, first[list][id] ?? null];
      const whole = { name: `${list}/${id}`, in: list, id, mine, proposed, conflict: false };
      if (!mine || !proposed) return [whole];
      const own = deeds.filter(
        (deed) => deed.sheet === id || deed.does === 'join' || ('item' in deed && deed.item === id),
      );
      if (own.length === 0 && merged.every((one) => same(one[list][id], mine))) return [];
      const [now, after] = [fieldsOf(mine), merged.map((one) => fieldsOf(one[list][id]))];
      const marked = own.flatMap((deed) => (deed.does === 'mark' ? `tracks.${deed.track}` : []));
      return [...new Set([...[now, ...after].flatMap(Object.keys), ...marked])]
        .map((field) => {
          const outcomes = after.map((fields) => valueIn(fields, field));
          const base = { ...whole, name: `${whole.name}/${field}`, field, mine: valueIn(now, field) };
          return forField({ ...base, proposed: outcomes[0] }, outcomes, deeds);
        })
        .filter((one) => one.conflict || one.marked || !same(one.mine, one.proposed));
    }),
  );
}

export function outcomeOf(proposal: Proposal, side: Side | undefined): unknown {
  const isOpen = proposal.conflict || (proposal.marked && side === 'theirs');
  return isOpen && side ? (proposal[side] ?? proposal.theirs) : proposal.proposed;
}

/** The GM's answer lies after everything else, as an edit by hand does. */
export function settleProposal(draft: Draft, { in: list, id, field, marked }: Proposal, value: unknown): void {
  const record = draft.scene[list][id];
  if (!field || !record || same(valueIn(fieldsOf(record), field), value)) return;
  const [part, track] = field.split(/\.(.+)/);
  // With the player's id, it is taken back if they undo their mark.
  const hand = { byHand: true, ...(marked?.id && { id: marked.id }) };
  if ('amount' in record) {
    if (field === 'amount') doDeed(draft, { does: 'count', ...onItem(draft, record), to: Number(value), ...hand });
    else setItem(draft, record, { [field]: value }, hand);
  } else if (track && part === 'tracks')
    doDeed(draft, { does: 'mark', sheet: id, track, to: Math.min(limitOf(record, track), Number(value)), ...hand });
  else if (track && (part === 'maxima' || part === 'figures'))
    setCreature(draft, id, { [part]: { ...record[part], [track]: Number(value) } }, hand);
  else setCreature(draft, id, { [field]: value }, hand);
}
