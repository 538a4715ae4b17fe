import * as v from 'valibot';
import { sum } from '../../model/values';
import { count } from '../../model/words';
import { unescaped } from '../maps/markup';
import { ReadError } from '../reading';

// What the other programs' calendars have in common, and the schemas that their readers share.

/** A year is a leap year if the longest interval that falls on it is not a skip. */
export interface Interval {
  years: number;
  from: number;
  skips: boolean;
}

/** A month is given by its place, and a date counts from 1. */
export interface ForeignDate {
  year: number;
  month: number;
  date: number;
}

export interface ForeignLeap {
  name: string;
  month: number;
  days: number;
  feast: boolean;
  /** The date that it follows, if that is not the month's last. */
  after?: number;
  intervals: Interval[];
}

export interface ForeignMoon {
  name: string;
  cycle: number;
  /** It is new this many days after `since`. */
  shift: number;
  since: ForeignDate;
}

/** It starts on a date, or so many days into the year. */
export interface ForeignSeason {
  name: string;
  start: Omit<ForeignDate, 'year'> | number;
  /** Minutes from midnight. */
  light?: [sunrise: number, sunset: number];
}

export interface ForeignCalendar {
  name: string;
  /** A month with intervals comes only in those years. */
  months: { name: string; days: number; feast: boolean; intervals?: Interval[] }[];
  leaps: ForeignLeap[];
  weekdays: string[];
  /** The weekday on which a year began, or null if every month begins the week again. */
  week: { year: number; weekday: number } | null;
  moons: ForeignMoon[];
  seasons: ForeignSeason[];
  /** The length of all the seasons, if they run on regardless of the year. */
  seasonsLast?: number;
  today: ForeignDate;
  leftOut: (string | false)[];
}

/** Fantasy-Calendar saves an apostrophe as `&#39;`. */
export const Words = v.pipe(
  v.nullish(v.union([v.string(), v.number()]), ''),
  v.transform((words) => unescaped(String(words)).trim()),
);
export const Flag = v.nullish(v.boolean(), false);
/** Forms often save a number as text. */
export const Figure = v.pipe(
  v.union([v.number(), v.pipe(v.string(), v.trim(), v.decimal())]),
  v.transform(Number),
  v.minValue(-1e9),
  v.maxValue(1e9),
);
export const Whole = v.pipe(Figure, v.integer());
/** Only counted, to say that they are left out. */
export const Things = v.optional(v.fallback(v.array(v.unknown()), []), []);

const LONGEST_LIST = 200;

export function listOf<T>(
  one: v.GenericSchema<unknown, T>,
): v.OptionalSchema<v.GenericSchema<unknown, T[]>, readonly []> {
  return v.optional(v.pipe(v.nullable(v.array(v.unknown()), []), v.maxLength(LONGEST_LIST), v.array(one)), []);
}

export function parsed<T>(schema: v.GenericSchema<unknown, T>, json: unknown, program: string): T {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const fault = issue.type === 'max_length' ? `has more than ${LONGEST_LIST} entries` : 'is missing or damaged';
  throw new ReadError(`That ${program} file cannot be read: its “${v.getDotPath(issue) ?? 'calendar'}” ${fault}.`);
}

export function counted({ length }: readonly unknown[], what: string): string | false {
  return length > 0 && count(length, what);
}

/** Seasons that follow one another, by their lengths. */
export function inTurn(
  seasons: readonly ForeignSeason[],
  lengths: readonly number[],
  offset: number,
): Pick<ForeignCalendar, 'seasons' | 'seasonsLast'> {
  return {
    seasons: seasons.map((season, at) => ({ ...season, start: offset + sum(lengths.slice(0, at)) })),
    seasonsLast: sum([...lengths]),
  };
}
