import { type Campaign, partyOf } from '../../model/campaign';
import type { Edit, SentChange } from '../../model/exchange/codes';
import { type Creature, type Item, type Meal, STORES } from '../../model/party/creature';
import { type Id, same } from '../../model/values';
import { creatureOfKey, dayOfKey, FROM_PLAYER } from '../engine/draft';
import { DAYS_KEPT } from '../history/keep';

type Fields = Record<string, unknown>;

/** Fields whose changes add up. For any other, the last value is the value. */
const TALLIES = ['strain', 'exhausted', 'amount', 'daysHungry', 'daysThirsty'];
/** Bookkeeping that follows from the other fields, and that nobody is asked about. */
const QUIET = ['ate', 'drank', 'checked', 'blank'];
const FIXED = ['id', 'order'];

/** One thing that accepting would change: a field or, without one, a whole record. */
export interface Proposal {
  name: string;
  in: Edit['in'];
  id: Id;
  field?: string;
  /** The value here now, the player's, and what both sides' changes come to. */
  mine: unknown;
  theirs: unknown;
  both?: unknown;
  /** What it becomes when there is no conflict. */
  agreed: unknown;
  conflict: boolean;
  quiet: boolean;
}

export interface Weighing {
  proposals: Proposal[];
  /** Events that get the player's result, or lose it. */
  keys: Record<Id, typeof FROM_PLAYER | null>;
  /** The changes that count, those that this side had already, and the records that cannot be changed. */
  counted: SentChange[];
  alreadyHad: number;
  leftOut: string[];
}

interface FieldTrail {
  base: unknown;
  last: unknown;
  added: number;
  /** The player's own last value, counting events that this side had already. */
  seen: unknown;
  /** It comes from an event too old for the ledger to know. */
  doubtful: boolean;
}

/** All that a run of changes does to one record. */
interface Trail {
  in: Edit['in'];
  id: Id;
  mine: Fields | undefined;
  made?: Fields;
  dropped?: Fields;
  fields: Map<string, FieldTrail>;
}

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

function follow(trail: Trail, field: string, before: unknown, after: unknown, doubtful: boolean): void {
  // A change to the GM's notes would be reported, with their words, in the players' journal.
  if (FIXED.includes(field) || field === 'gmNotes') return;
  const so = trail.fields.get(field) ?? { base: before, added: 0, doubtful: false };
  const added = so.added + (typeof before === 'number' && typeof after === 'number' ? after - before : Number.NaN);
  trail.fields.set(field, { base: so.base, last: after, seen: after, added, doubtful: so.doubtful || doubtful });
}

function take(trail: Trail, { field, before, after }: Edit, doubtful: boolean): void {
  if (field !== undefined) {
    if (trail.made && !FIXED.includes(field)) trail.made = { ...trail.made, [field]: after };
    else follow(trail, field, before, after, doubtful);
  } else if (!isFields(after)) {
    trail.dropped = isFields(before) ? before : {};
  } else {
    // Both phones can make the same item for foraged food, each with a find of its own.
    const was = trail.dropped ?? (after.foraged ? { ...after, amount: 0 } : {});
    trail.dropped = undefined;
    if (!trail.mine) trail.made = { ...after, id: trail.id };
    else for (const [name, value] of Object.entries(after)) follow(trail, name, was[name], value, doubtful);
  }
}

function laterMeal(mine: Meal | null, theirs: Meal | null): Meal | null {
  if (!mine || !theirs) return mine ?? theirs;
  return theirs.day > mine.day || (theirs.day === mine.day && theirs.short < mine.short) ? theirs : mine;
}

function proposeField(trail: Trail, field: string, { base, last, seen, added, doubtful }: FieldTrail): Proposal[] {
  const mine = trail.mine?.[field];
  const untouched = same(mine, base) && !doubtful;
  const place = {
    name: `${trail.in}/${trail.id}/${field}`,
    in: trail.in,
    id: trail.id,
    field,
    mine,
    quiet: QUIET.includes(field),
  };
  if (TALLIES.includes(field) && typeof mine === 'number' && !Number.isNaN(added)) {
    const both = Math.max(0, mine + added);
    // When the sum is what the player sees, this side's changes were the events that both recorded.
    return added === 0
      ? []
      : [{ ...place, theirs: seen, both, agreed: both, conflict: doubtful || (!untouched && both !== seen) }];
  }
  if (same(last, base) || same(last, mine)) return [];
  if (place.quiet) {
    const agreed =
      untouched || (field !== 'ate' && field !== 'drank') ? last : laterMeal(mine as Meal | null, last as Meal | null);
    return [{ ...place, theirs: last, agreed, conflict: false }];
  }
  return [
    {
      ...place,
      theirs: last,
      agreed: last,
      conflict: !untouched,
      ...(field === 'notes' && { both: `${mine}\n${last}` }),
    },
  ];
}

function propose(trail: Trail): Proposal[] {
  const { mine, made, dropped, fields } = trail;
  const whole = { name: `${trail.in}/${trail.id}`, in: trail.in, id: trail.id, mine: mine ?? null, quiet: false };
  if (!mine) return made && !dropped ? [{ ...whole, theirs: made, agreed: made, conflict: false }] : [];
  if (!dropped) return [...fields].flatMap(([field, so]) => proposeField(trail, field, so));
  const touched = Object.keys(mine).some(
    (field) => ![...FIXED, ...QUIET].includes(field) && !same(mine[field], fields.get(field)?.base ?? dropped[field]),
  );
  return [{ ...whole, theirs: null, agreed: null, conflict: touched }];
}

/** A player's creatures: their character, and the animals and followers that belong to it. */
export function isOwn(creature: Pick<Creature, 'id' | 'owner'>, character: Id | null): boolean {
  return creature.id === character || (character !== null && creature.owner === character);
}

/**
 * What a player's changes would do to this campaign. An event that it has a result for counts once, and a field that
 * both sides changed is a conflict. The GM's phone reviews with this; the player's lays its unread changes over a scan.
 */
export function weigh(campaign: Campaign, character: Id, changes: readonly SentChange[]): Weighing {
  const trails = new Map<string, Trail>();
  const keys: Weighing['keys'] = {};
  const counted: SentChange[] = [];
  for (const change of changes) {
    const { key, takesBack } = change;
    const result = key && (key in keys ? keys[key] : campaign.ledger[dayOfKey(key)]?.[key]);
    const doubtful = key !== undefined && Number(dayOfKey(key)) < partyOf(campaign).day - DAYS_KEPT;
    const counts = !key || doubtful || (takesBack ? result === FROM_PLAYER : !result);
    if (counts) counted.push(change);
    if (counts && key && !doubtful) keys[key] = takesBack ? null : FROM_PLAYER;
    for (const edit of change.edits) {
      const name = `${edit.in}/${edit.id}`;
      const trail = trails.get(name) ?? {
        in: edit.in,
        id: edit.id,
        mine: campaign[edit.in][edit.id],
        fields: new Map(),
      };
      trails.set(name, trail);
      const so = trail.fields.get(edit.field ?? '');
      if (counts) take(trail, edit, doubtful);
      else if (so) so.seen = edit.after;
    }
  }

  const made = [...trails.values()].flatMap((trail) =>
    trail.in === 'creatures' && trail.made ? [trail.made as Creature] : [],
  );
  const free = made.filter(({ id }) => id !== STORES && !(id in campaign.vehicles));
  const own = new Set<unknown>(
    [...Object.values(campaign.creatures), ...free]
      .filter((creature) => isOwn(creature, character))
      .map(({ id }) => id),
  );
  const proposals: Proposal[] = [];
  const leftOut: string[] = [];
  for (const trail of trails.values()) {
    const record = (trail.mine ?? trail.made) as Creature | Item | undefined;
    const heir = trail.fields.get('owner')?.last ?? record?.owner;
    const allowed =
      trail.in === 'items'
        ? own.has(record?.owner) && own.has(heir)
        : own.has(trail.id) && (heir === record?.owner || heir === character);
    if (allowed) proposals.push(...propose(trail));
    else if (record && propose(trail).length > 0) leftOut.push(String(record.name));
    else if (!record && trail.fields.size > 0 && !trail.dropped) leftOut.push('something that has since been removed');
  }
  const ownKeys = Object.entries(keys).filter(([key]) => own.has(creatureOfKey(key)) && /^\d+\//.test(key));
  return {
    proposals,
    keys: Object.fromEntries(ownKeys),
    counted,
    alreadyHad: changes.length - counted.length,
    leftOut: [...new Set(leftOut)],
  };
}
