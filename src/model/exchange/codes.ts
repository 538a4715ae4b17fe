import * as v from 'valibot';
import { CreatureSchema } from '../party/creature';
import { DeedSchema, DeedsSchema } from '../party/deed';
import { CountSchema, DaySchema, type Id, IdSchema, LIMITS, text, whole } from '../values';
import { PlayersViewSchema, TableSchema } from './view';

/** The version of what table codes and sheet codes carry. */
export const CODE_FORMAT = 2;

/** An action that has been shown to the GM, and so can only be taken back by another. */
const SentSchema = v.object({
  device: IdSchema,
  n: CountSchema,
  label: text(LIMITS.row),
  deeds: v.array(DeedSchema),
  /** The ids of earlier deeds that the player has undone. */
  takesBack: v.optional(v.array(IdSchema)),
});
export type Sent = v.InferOutput<typeof SentSchema>;

const DaysAheadSchema = v.optional(whole('The days', -LIMITS.day, LIMITS.day));

/** For each player's device, how many of its changes the GM has read. */
const ReadSchema = v.record(IdSchema, CountSchema);
export type Read = v.InferOutput<typeof ReadSchema>;

/** A player's phone, as the GM's campaign knows it. It is undone with the campaign. */
export const PhoneSchema = v.object({
  id: IdSchema,
  character: IdSchema,
  read: CountSchema,
  /** How many days ahead of the player's own count the table was when they joined. */
  daysAhead: DaysAheadSchema,
});

/** What a player's campaign knows of the GM's. */
/** The last rest that this phone played, and the sheets as they lay down, so that it can be put right the next day. */
const NightSchema = v.object({
  day: DaySchema,
  full: v.boolean(),
  /** The serial of the last table code by then. */
  serial: CountSchema,
  sheets: v.array(v.pick(CreatureSchema, ['id', 'tracks', 'ate', 'drank'])),
});
export type Night = v.InferOutput<typeof NightSchema>;

export const PlayerSchema = v.object({
  character: v.nullable(IdSchema),
  /** Whether changes are kept for a GM. */
  sharing: v.boolean(),
  table: v.nullable(TableSchema),
  /** What the GM had not read at the last scan. */
  unread: v.array(v.string()),
  /** The fields, as `CREATURE/FIELD`, that show the player's own value until the GM has read it. */
  pending: v.array(v.string()),
  /** The order of the last of their own changes that was handed over by a scan. */
  handed: CountSchema,
  /** The table code that was scanned last. Unlike the link's record of it, this goes when the scan is undone. */
  scanned: v.nullable(v.object({ gm: IdSchema, serial: CountSchema, at: v.optional(v.number()) })),
  /** How many days ahead of the player's own count the table was at the first scan. */
  daysAhead: DaysAheadSchema,
  /** How many times the player has joined or left a table, and the last day that they had reached by then. */
  chapter: CountSchema,
  earlierDays: CountSchema,
  lastNight: v.optional(v.nullable(NightSchema)),
});
export type Player = v.InferOutput<typeof PlayerSchema>;

/** What a phone has told other phones. Undo never touches it, since it cannot be untold. */
export const LinkSchema = v.object({
  device: IdSchema,
  /** The last table code shown, or scanned, and whose it was. */
  serial: CountSchema,
  gm: v.nullable(IdSchema),
  read: ReadSchema,
  sent: v.array(SentSchema),
  /** The player's own changes as they stood when last shown. */
  shown: v.array(DeedsSchema),
});
export type Link = v.InferOutput<typeof LinkSchema>;

export function newLink(device: Id): Link {
  return { device, serial: 0, gm: null, read: {}, sent: [], shown: [] };
}

export const TableCodeSchema = v.object({
  kind: v.literal('table'),
  format: CountSchema,
  gm: IdSchema,
  serial: CountSchema,
  read: ReadSchema,
  view: PlayersViewSchema,
  /** It was cut to fit a camera, so its lines lack their workings. */
  brief: v.optional(v.boolean()),
});
export type TableCode = v.InferOutput<typeof TableCodeSchema>;

export const SheetCodeSchema = v.object({
  kind: v.literal('sheet'),
  format: CountSchema,
  /** Null until the player has scanned a table code. */
  campaign: v.nullable(IdSchema),
  ruleset: IdSchema,
  device: IdSchema,
  character: IdSchema,
  /** What the player believes the GM has read. Only later changes are carried. */
  read: ReadSchema,
  changes: v.array(SentSchema),
  /** The moment that the player's phone is at, and how far ahead it found the table if it has scanned that. */
  at: CountSchema,
  daysAhead: DaysAheadSchema,
});
export type SheetCode = v.InferOutput<typeof SheetCodeSchema>;

export function unread(changes: readonly Sent[], read: Read): Sent[] {
  return changes.filter(({ device, n }) => n > (read[device] ?? 0));
}

/** Whether one phone showed `code` before `other`. The later code holds all that the earlier one did. */
export function isOlder(code: SheetCode, other: SheetCode): boolean {
  const reach = ({ device, read, changes }: SheetCode): number =>
    changes.findLast((change) => change.device === device)?.n ?? read[device] ?? 0;
  return code.device === other.device && reach(code) < reach(other);
}
