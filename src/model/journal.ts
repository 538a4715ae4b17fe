import * as v from 'valibot';
import { CountSchema, DaySchema, EdgeSchema, faultIn, IdSchema } from './values';

export type RuleId = `${'C' | 'S' | 'F'}${number}`;

export const OUTCOMES = ['criticalFailure', 'failure', 'success', 'criticalSuccess'] as const;
export type Outcome = (typeof OUTCOMES)[number];

const RollSchema = v.object({
  label: v.string(),
  by: v.picklist(['app', 'table', 'total', 'outcome', 'waived']),
  die: CountSchema,
  /** Two when the app rolls with advantage or disadvantage; none when no die was rolled. */
  faces: v.array(CountSchema),
  face: v.nullable(CountSchema),
  /** A total that was called. Its face is known only if natural, and `bonus` is what the app added to it. */
  called: v.optional(v.number()),
  bonus: v.number(),
  edge: EdgeSchema,
  dc: v.nullable(v.number()),
  /** The roll succeeds at or under the DC. */
  under: v.optional(v.boolean()),
  outcome: v.nullable(v.picklist(OUTCOMES)),
});
export type Roll = v.InferOutput<typeof RollSchema>;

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
  /** The players' wording, where it says less. */
  shown: v.optional(v.string()),
  why: v.optional(v.string()),
  rules: v.optional(v.array(v.custom<RuleId>((id) => typeof id === 'string' && /^[CSF]\d\d?$/.test(id)))),
  /** Who reads it: `all` unless it says otherwise. A line for the `players` is made up, and the GM reads the true one. */
  knownTo: v.optional(v.picklist(['gm', 'all', 'players'])),
  /** The event's key, or a note's id. */
  key: v.optional(IdSchema),
  creature: v.optional(IdSchema),
  roll: v.optional(RollSchema),
  /** On a player's phone, its place in the GM's account of the day. With no text, it heads a fresh copy from there on. */
  told: v.optional(CountSchema),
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

/** A roll's line without the "(2 of 4)" that held only on the phone that wrote it. */
export function withoutTally(text: string): string {
  return text.replace(/ \(\d+ (of \d+|left)\)/, '');
}

const headsCopy = ({ told, text }: Line): boolean => told !== undefined && text === '';

/** Without the parts of the GM's account that a later scan has told again. */
export function withoutOldCopies<L extends Line>(lines: readonly L[]): L[] {
  const retold = new Map<number | undefined, number>();
  const kept = [...lines].reverse().filter((line) => {
    if (line.told === undefined) return true;
    const stands = line.told < (retold.get(line.chapter) ?? Number.POSITIVE_INFINITY);
    if (stands && headsCopy(line)) retold.set(line.chapter, line.told);
    return stands;
  });
  return kept.reverse();
}

function withUnsaidKept(lines: Line[]): Line[] {
  if (!lines.some(({ unsaid }) => unsaid)) return lines;
  return lines.map((line, at) => {
    const isOfPlace = line.topic === 'place' || line.topic === 'find';
    const isUnsaid = ({ unsaid = [] }: Line): boolean => unsaid.some((words) => line.text.includes(words));
    return isOfPlace && lines.slice(at + 1).some(isUnsaid) ? { ...line, knownTo: 'gm' } : line;
  });
}

/**
 * A day's lines as they read now, without deleted notes. On a player's phone their own lines always stay. The GM's
 * account is set among them by the clock, less what it says in the very same words.
 */
export function standing(lines: readonly Line[]): Line[] {
  const shown = withUnsaidKept(withoutOldCopies(lines).filter((line) => line.text !== '' && !line.deleted));
  if (shown.every(({ told }) => told === undefined)) return shown;
  const own = shown.filter(({ told }) => told === undefined);
  const unmatched = [...own];
  const told = shown.filter((line) => {
    const twin =
      line.told === undefined
        ? -1
        : unmatched.findIndex(
            ({ text, chapter }) => withoutTally(text) === withoutTally(line.text) && chapter === line.chapter,
          );
    if (twin >= 0) unmatched.splice(twin, 1);
    return line.told !== undefined && twin < 0;
  });
  return own.length === 0 ? told : [...told, ...own].sort((a, b) => a.time - b.time);
}

/** A player's journal begins a chapter at each table that they join, since its days are counted afresh. */
export function inChapter<L extends Line>(lines: readonly L[], chapter: number): L[] {
  return lines.filter((line) => (line.chapter ?? 0) === chapter);
}

export function totalOf({ called, face, bonus }: Pick<Roll, 'called' | 'face' | 'bonus'>): number | null {
  const rolled = called ?? face;
  return rolled === null ? null : rolled + bonus;
}

export function failed(roll: Roll): boolean {
  return roll.outcome === 'failure' || roll.outcome === 'criticalFailure';
}

/** "Hour 12: 3 + 2 = 5 against DC 16, missed by 11" */
export function arithmetic(roll: Roll): string {
  const { label, by, die, faces, face, called, bonus, edge, dc, under } = roll;
  const total = totalOf(roll);
  if (by === 'waived') return `${label}: no roll, by the GM's ruling`;
  const against = dc === null ? '' : under ? `, needing ${dc} or less` : ` against DC ${dc}`;
  if (total === null) return `${label}: the result was given at the table${against}`;
  const kept = edge === 'none' ? '' : ` (${edge}${faces.length > 1 ? `: ${faces.join(' and ')}` : ''})`;

  const sum =
    bonus === 0 && (dc === null || under) ? ` on a d${die}` : ` ${bonus < 0 ? '−' : '+'} ${Math.abs(bonus)} = ${total}`;
  const margin =
    dc === null || under
      ? ''
      : total < dc
        ? `, missed by ${dc - total}`
        : total > dc
          ? `, made by ${total - dc}`
          : ', just met';
  if (called === undefined) return `${label}: ${face}${kept}${sum}${against}${margin}`;
  return `${label}: a total of ${called}${face ? ` on a natural ${face}` : ''}${bonus ? sum : ''}${against}${margin}`;
}

/** The players read less of it. Of a move they miss only the hex's number, which is no secret. */
export function isPartlyTold({ topic, shown, knownTo }: Pick<Line, 'topic' | 'shown' | 'knownTo'>): boolean {
  return shown !== undefined && knownTo !== 'gm' && topic !== 'move';
}

const STORY: readonly Line['topic'][] = ['place', 'find', 'encounter', 'harm', 'note'];

/** What a reader of the journal would miss. The rest is routine. */
export function isStory({ topic, rules }: Line): boolean {
  return STORY.includes(topic) || (topic === 'party' && ['C9', 'C10', 'C11'].includes(rules?.[0] ?? ''));
}
