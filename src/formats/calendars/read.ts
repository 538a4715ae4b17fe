import * as v from 'valibot';
import { MB, megabytes, ReadError, readJson } from '../reading';
import { fromCalendarium } from './calendarium';
import { type CalendarReading, carried } from './carry';
import { fromFantasyCalendar } from './fantasyCalendar';
import { parsed, Things } from './foreign';
import type { CalendarProgram } from './recognise';
import { fromSimpleCalendar } from './simpleCalendar';

const LARGEST = 10 * MB;
const MOST_CALENDARS = 20;

const WrapperSchema = v.object({
  calendars: v.optional(v.array(v.unknown())),
  calendar: v.optional(v.unknown()),
  notes: v.optional(v.fallback(v.record(v.string(), Things), {}), {}),
  monthSettings: v.optional(v.unknown()),
});

/** Every calendar in a file, or why it cannot be read. Throws if none can. */
export function readCalendars(text: string, program: CalendarProgram): (CalendarReading | ReadError)[] {
  if (text.length > LARGEST) throw new ReadError(`That calendar is too large: the limit is ${megabytes(LARGEST)}.`);
  const json = readJson(text.trimStart(), `That ${program} file`);
  const {
    calendars,
    calendar = json,
    notes,
    monthSettings,
  } = parsed(WrapperSchema, Array.isArray(json) ? { calendars: json } : json, program);
  if (monthSettings)
    throw new ReadError('That is from Simple Calendar 1. Import it into version 2, and export it again.');
  const all = calendars ?? [calendar];
  if (all.length > MOST_CALENDARS) throw new ReadError(`That file has more than ${MOST_CALENDARS} calendars.`);
  const read = {
    'Fantasy-Calendar': fromFantasyCalendar,
    Calendarium: fromCalendarium,
    'Simple Calendar': fromSimpleCalendar,
  }[program];
  const readings = all.map((one) => {
    try {
      return carried(read(one, notes));
    } catch (error) {
      if (error instanceof ReadError) return error;
      throw error;
    }
  });
  if (readings.every((one) => one instanceof ReadError))
    throw readings[0] ?? new ReadError('That file has no calendars.');
  return readings;
}
