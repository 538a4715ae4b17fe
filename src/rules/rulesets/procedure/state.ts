import type { Campaign } from '../../../model/campaign';
import { setFields } from '../../../model/log/writes';
import type { Need } from '../../../model/party/creature';
import { type Kept, type Tally, tallyOf } from '../../../model/party/party';
import type { Effect, Procedure } from '../../../model/procedure/procedure';
import type { Id } from '../../../model/values';
import { count } from '../../../model/words';
import type { Draft } from '../../engine/draft';

// Where a procedure's state lies: the day's tally and the party's counters on the group, and the rest on the sheets.

export function procedureOf({ settings }: Pick<Campaign, 'settings'>): Procedure {
  if (!settings.procedure) throw new Error('This campaign has no procedure.');
  return settings.procedure;
}

export function setTally(draft: Draft, set: Partial<Tally>): void {
  draft.setGroup({ tally: { ...tallyOf(draft.group), ...set } });
}

/** A field given as `undefined` is left out. */
export function keep(draft: Draft, set: Partial<Kept>): void {
  draft.setGroup({ kept: setFields({ ...draft.group.kept }, set) as Kept });
}

/** The daily activities in which each character has a part. */
export function sharedDailies(campaign: Campaign): Id[] {
  return procedureOf(campaign).activities.flatMap(({ id, daily, who }) => (daily && who ? id : []));
}

/** A track's or a counter's id on a sheet, which keeps it apart from every other ruleset's. */
export function onSheet(id: Id): Id {
  return `game-${id}`;
}

/** Counts the days running that a character has gone short, up to yesterday. */
export function runOf(need: Need): Id {
  return `without-${need}`;
}

/** Drops what arithmetic adds to thirds and tenths, so that three thirds are a whole unit. */
export function tidy(units: number): number {
  const whole = Math.round(units);
  return Math.abs(units - whole) < 1e-6 ? whole : units;
}

/** "1.5 watches" */
export function inUnits({ unit }: Procedure, units: number): string {
  return count(Math.round(units * 100) / 100, unit.name, unit.plural);
}

type Meal = Extract<Effect, { need: Need }>;

/** Every part that has this field, however deep it lies. */
export function partsWith<T extends object>(field: keyof T, within: unknown): T[] {
  if (typeof within !== 'object' || within === null) return [];
  return field in within ? [within as T] : Object.values(within).flatMap((part) => partsWith<T>(field, part));
}

/** Every meal that a procedure's rules can serve. */
export function mealsIn({ rules, activities }: Procedure): Meal[] {
  return partsWith<Meal>('need', [rules.filter(({ off }) => !off), activities]).filter((one) => one.do === 'eat');
}
