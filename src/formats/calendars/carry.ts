import type * as v from 'valibot';
import { faultIn, HOUR, LIMITS, ONE, same, sum } from '../../model/values';
import {
  type Calendar,
  CalendarSchema,
  dateAfter,
  daysBefore,
  daysIn,
  IntervalSchema,
  type Leap,
  type Month,
  type Moon,
  MoonSchema,
  meanYear,
  type Season,
  SeasonSchema,
  wrapped,
  YearSchema,
} from '../../model/world/calendar';
import { shortened } from '../maps/mapBuilder';
import { ReadError } from '../reading';
import type { ForeignCalendar, ForeignDate, ForeignMoon, ForeignSeason, Interval } from './foreign';

// Makes one of our calendars from another program's, and names what it cannot hold.

export interface CalendarReading {
  /** The file's today is day 1. */
  calendar: Calendar;
  leftOut: string[];
}

const USUAL_LIGHT = [6 * HOUR, 20 * HOUR] as const;
/** How many cycles are searched for a full moon that falls squarely on a day. */
const CYCLES_SEARCHED = 500;

class Carrier {
  readonly leftOut: string[] = [];
  readonly months: Month[] = [];

  constructor(private readonly foreign: ForeignCalendar) {
    for (const { name, month } of foreign.leaps)
      if (!foreign.months[month]) this.leftOut.push(`${name || 'A leap day'}, which is in no month`);
    for (const at of foreign.months.keys()) this.addMonth(at);
  }

  named(name: string, otherwise: string): string {
    if (name.length > LIMITS.name) this.leftOut.push(`The ends of names over ${LIMITS.name} characters`);
    return shortened(name, LIMITS.name) || otherwise;
  }

  /** As much of a rule as goes "every, but not every, yet every". */
  private ruleOf(intervals: readonly Interval[], name: string): Omit<Leap, 'days'> | null {
    const sorted = [...intervals].sort((a, b) => a.years - b.years);
    const kept: Interval[] = [];
    for (const one of sorted) {
      const last = kept.at(-1);
      const fits = !last || (one.years % last.years === 0 && (one.from - last.from) % last.years === 0);
      if (fits && kept.length < 3 && one.skips === (kept.length === 1) && !faultIn(IntervalSchema, one.years))
        kept.push(one);
    }
    const last = kept.at(-1);
    if (!last) this.leftOut.push(`${name}, whose years follow no rule that Wayworn has`);
    else if (kept.length < sorted.length) this.leftOut.push(`Part of the rule for the years of ${name}`);
    return last ? { every: kept.map(({ years }) => years), from: wrapped(last.from, last.years) } : null;
  }

  /** A leap day lengthens its month if it can, and otherwise follows it under its own name. */
  private addMonth(at: number): void {
    const { name, days, feast, intervals = [] } = this.foreign.months[at] as ForeignCalendar['months'][number];
    const month: Month = { id: `m${at + 1}`, name: this.named(name, `Month ${at + 1}`), days, feast };
    const rule = intervals.some(({ years }) => years !== 1) && this.ruleOf(intervals, month.name);
    if (rule !== false) Object.assign(month, { days: 0 }, rule && days > 0 && { leap: { days, ...rule } });
    const following: Month[] = [];
    for (const leap of this.foreign.leaps.filter((one) => one.month === at)) {
      const own = this.named(leap.name, `Leap day of ${shortened(month.name, 60)}`);
      const years = this.ruleOf(leap.intervals, own);
      if (!years) continue;
      const isApart = leap.feast || (feast && leap.name !== '');
      if (!isApart && !month.leap) month.leap = { days: leap.days, ...years };
      else if (!isApart && month.leap && same(month.leap, { days: month.leap.days, ...years }))
        month.leap.days += leap.days;
      else
        following.push({
          id: `${month.id}-${following.length + 1}`,
          name: own,
          days: 0,
          feast: feast || leap.feast,
          leap: { days: leap.days, ...years },
        });
      if ((leap.after ?? days) < days)
        this.leftOut.push(`The place of ${own} within ${month.name}: it comes at the end`);
    }
    this.months.push(...[month, ...following].filter((one) => one.days !== 0 || one.leap));
  }

  /** Null if there is no such date. One past its month's end is among the leap days that follow it. */
  daysBefore({ year, month, date }: ForeignDate): number | null {
    const parts = this.months.filter(({ id }) => id.split('-')[0] === `m${month + 1}`);
    if (!parts[0] || date < 1 || date > sum(parts.map((part) => daysIn(part, year)))) return null;
    return daysBefore(this.months, { year, month: parts[0].id, date: 1 }) + date - 1;
  }

  startOf(year: number, inWeeks = false): number {
    return daysBefore(this.months, { year, month: '', date: 1 }, inWeeks);
  }

  weekdayOn(today: Omit<Calendar['anchor'], 'weekday'>): number {
    const { week, weekdays } = this.foreign;
    const length = weekdays.length || 1;
    if (week)
      return wrapped(week.weekday + daysBefore(this.months, today, true) - this.startOf(week.year, true), length);
    if (this.months.some(({ days, feast, leap }) => !feast && (days % length || (leap?.days ?? 0) % length)))
      this.leftOut.push('That each month begins the week again: weeks run on here');
    return (today.date - 1) % length;
  }

  moon({ name, cycle: days, shift, since }: ForeignMoon, today: number): Moon[] {
    const cycle = Math.round(days * ONE);
    if (faultIn(MoonSchema.entries.cycle, cycle)) {
      this.leftOut.push(`The moon ${name}, whose cycle is not from 2 to 10,000 days`);
      return [];
    }
    const age = wrapped(today - (this.daysBefore(since) ?? this.startOf(since.year)) - shift, days);
    const next = 1 + days / 2 - age;
    const fulls = Array.from({ length: CYCLES_SEARCHED }, (_, n) => next + (n * cycle) / ONE);
    // A moment halfway between two days goes to the earlier, so a little late is better than a little early.
    const off = (day: number): number => Math.abs(Math.round((day - Math.round(day)) * ONE) + 0.1);
    const fullOn = Math.ceil(fulls.reduce((best, day) => (off(day) < off(best) ? day : best)) - 0.5);
    return [{ name: this.named(name, 'The moon'), cycle, fullOn: fullOn || 0 }];
  }

  season({ name, start, light }: ForeignSeason, year: number): Season[] {
    const first = this.startOf(year);
    const {
      month: { id: month },
      date,
    } =
      typeof start === 'number'
        ? dateAfter(this.months, first + wrapped(Math.round(start), this.startOf(year + 1) - first))
        : { month: { id: `m${start.month + 1}` }, date: start.date };
    const season = { name: this.named(name, 'Season'), month, date, weatherTable: null };
    const lit = ([sunrise, sunset]: readonly [number, number]): Season => ({
      ...season,
      sunrise: Math.round(sunrise),
      sunset: Math.round(sunset),
    });
    const sound = [lit(light ?? USUAL_LIGHT), lit(USUAL_LIGHT)].find((one) => !faultIn(SeasonSchema, one));
    if (sound && this.months.some(({ id }) => id === month)) return [sound];
    this.leftOut.push(`The season ${name}, which starts on no day of the year`);
    return [];
  }
}

function refuseUnless<T>(schema: v.GenericSchema<T>, value: T): void {
  const fault = faultIn(schema, value);
  if (fault) throw new ReadError(`That calendar does not fit in Wayworn. ${fault}`);
}

export function carried(foreign: ForeignCalendar): CalendarReading {
  const carrier = new Carrier(foreign);
  const { months, leftOut } = carrier;
  refuseUnless(CalendarSchema.entries.months, months);
  refuseUnless(YearSchema, foreign.today.year);
  const given = carrier.daysBefore(foreign.today);
  if (given === null) leftOut.push('Today’s date, which is no day of its year');
  const now = given ?? carrier.startOf(foreign.today.year);
  const { year, month, date } = dateAfter(months, now);
  const today = { day: 1, year, month: month.id, date };
  const calendar = {
    name: carrier.named(foreign.name, 'Imported calendar'),
    months,
    weekdays: foreign.weekdays.map((name, at) => carrier.named(name, `Day ${at + 1}`)),
    anchor: { ...today, weekday: carrier.weekdayOn(today) },
    moons: foreign.moons.flatMap((moon) => carrier.moon(moon, now)),
    seasons: foreign.seasons.flatMap((season) => carrier.season(season, year)),
  };
  if (foreign.seasonsLast && Math.abs(foreign.seasonsLast - meanYear(months)) > 0.01)
    leftOut.push('The drift of the seasons through the year: check their dates');
  refuseUnless(CalendarSchema, calendar);
  return { calendar, leftOut: [...new Set([...leftOut, ...foreign.leftOut.filter((one) => one !== false)])] };
}
