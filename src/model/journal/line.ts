import * as v from 'valibot';
import { CountSchema, DaySchema, faultIn, IdSchema } from '../values';
import { MeaningSchema } from './meaning';
import { RollSchema } from './roll';

export type RuleId = `${Uppercase<string>}${number}`;

/** Something that happened, in the words used at the time: no later rule or setting rewrites it. */
export const LineSchema = v.object({
  day: DaySchema,
  /** Minutes since the midnight before the party woke. */
  time: CountSchema,
  topic: v.picklist([
    'weather',
    'supplies',
    'move',
    'place',
    'find',
    'roll',
    'harm',
    'encounter',
    'quiet',
    'camp',
    'activity',
    'rest',
    'account',
    'party',
    'override',
    'note',
  ]),
  text: v.string(),
  meaning: v.optional(MeaningSchema),
  /** The players' wording, where it says less. */
  shown: v.optional(v.string()),
  why: v.optional(v.string()),
  rules: v.optional(v.array(v.custom<RuleId>((id) => typeof id === 'string' && /^[A-Z]\d\d?$/.test(id)))),
  /** The edition of the campaign's procedure that those rules are in, once it has been changed. */
  edition: v.optional(CountSchema),
  /** Who reads it: `all` unless it says otherwise. A line for the `players` is made up, and the GM reads the true one. */
  knownTo: v.optional(v.picklist(['gm', 'all', 'players'])),
  /** The event's key, or a note's id. */
  key: v.optional(IdSchema),
  creature: v.optional(IdSchema),
  /** The group's name, while there are several. */
  group: v.optional(v.string()),
  roll: v.optional(RollSchema),
  /** On a player's phone, its place in the GM's account of the day. With no text, it heads a fresh copy from there on. */
  told: v.optional(CountSchema),
  /** At the head of a copy, the places of the lines that the code left out. An earlier copy's lines stay there. */
  leftOut: v.optional(v.object({ story: v.array(CountSchema), routine: v.array(CountSchema) })),
  /** Where it happened: see `placeTag`. */
  at: v.optional(IdSchema),
  /** The name of the place that it tells of. */
  place: v.optional(v.string()),
  /** Words about a place that the GM took back, so that the day's earlier lines which hold them are the GM's. */
  unsaid: v.optional(v.array(v.string())),
  /** For a check, the feature that it was to notice. */
  sought: v.optional(CountSchema),
  /** A note that the recap lists until it is closed. */
  open: v.optional(v.boolean()),
  /** A note that is pinned on the map, at `at`. */
  pinned: v.optional(v.boolean()),
  /** On a player's phone, how many tables they had joined or left when it was written. */
  chapter: v.optional(CountSchema),
  /** It leads the recap. */
  starred: v.optional(v.boolean()),
  /**
   * With no text, a correction of the line that `first` said, with any new words in `shown`. A line bears it as it is
   * read, once corrected. `times` counts the changes that the players could see.
   */
  corrects: v.optional(
    v.object({ times: CountSchema, reworded: v.optional(v.boolean()), told: v.optional(v.boolean()) }),
  ),
  first: v.optional(v.string()),
  /** At the head of a copy, how many times the GM had corrected the day. */
  revision: v.optional(CountSchema),
  /** A note that can be restored. */
  deleted: v.optional(v.boolean()),
});
/** `only` is the mark's name in formats 1 and 2. Spread into a line, it would pass unchecked and keep nothing back. */
export type Line = v.InferOutput<typeof LineSchema> & { only?: never };

/** The `n` of a note, which belongs to no entry, so that Undo leaves it alone. */
export const NO_ENTRY = 0;

export interface JournalLine extends Line {
  /** The entry that wrote it. */
  n: number;
  /** For a note, the entry that it was written after, so that Redo puts that entry's lines back before it. */
  after?: number;
}

export interface JournalDay {
  day: number;
  lines: JournalLine[];
}

const JournalDaySchema = v.object({
  day: DaySchema,
  lines: v.array(v.object({ ...LineSchema.entries, n: CountSchema, after: v.optional(CountSchema) })),
});

export function faultInDay(day: JournalDay): string | null {
  return (
    faultIn(JournalDaySchema, day) ??
    (day.lines.every((line) => line.day === day.day) ? null : 'A line is filed under another day.')
  );
}

/** Written on this phone, unlike the GM's notes that a scan has copied to a player's. */
export function isOwnNote({ topic, told }: Line): boolean {
  return topic === 'note' && told === undefined;
}
