import * as v from 'valibot';
import { ToldEventSchema } from '../party/sheetEvent';
import { CountSchema, DaySchema, type Id, IdSchema, LIMITS, text } from '../values';
import { PlayersViewSchema, TableSchema } from './view';

/** The version of what table codes and sheet codes carry. */
export const CODE_FORMAT = 1;

/** One field's values before and after. Without a field they are whole records, and null is none. */
const EditSchema = v.object({
  in: v.picklist(['creatures', 'items']),
  id: IdSchema,
  field: v.optional(text(40)),
  before: v.unknown(),
  after: v.unknown(),
});
export type Edit = v.InferOutput<typeof EditSchema>;

const sheetChange = {
  label: text(LIMITS.row),
  /** The event that caused it. With a key, there may be no edits: a passed save changes nothing, yet is made. */
  key: v.optional(IdSchema),
  edits: v.array(EditSchema),
  /** The same for tracks and packs, as events that can be put in order. The first release has none. */
  events: v.optional(v.array(ToldEventSchema)),
  /** In a code, the edits to fields that the first release would refuse. */
  newer: v.optional(v.array(EditSchema)),
};

/** What a player has done since the last scan, and not undone. */
export const OwnChangeSchema = v.object({ id: IdSchema, order: CountSchema, ...sheetChange });
export type OwnChange = v.InferOutput<typeof OwnChangeSchema>;

/** A change that has been shown, and so can only be taken back by another. */
const SentChangeSchema = v.object({
  ...sheetChange,
  device: IdSchema,
  n: CountSchema,
  takesBack: v.optional(v.boolean()),
});
export type SentChange = v.InferOutput<typeof SentChangeSchema>;

/** For each player's device, how many of its changes the GM has read. */
const ReadSchema = v.record(IdSchema, CountSchema);
export type Read = v.InferOutput<typeof ReadSchema>;

/** A player's phone, as the GM's campaign knows it. It is undone with the campaign. */
export const PhoneSchema = v.object({
  id: IdSchema,
  character: IdSchema,
  read: CountSchema,
  /** How many days ahead of the player's own count the table was when they joined. */
  daysAhead: v.optional(v.number()),
});

/** What a player's campaign knows of the GM's. */
export const SeatSchema = v.object({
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
  scanned: v.nullable(v.object({ gm: IdSchema, serial: CountSchema })),
  /** How many times the player has joined or left a table, and the last day that they had reached by then. */
  chapter: CountSchema,
  earlierDays: CountSchema,
});
export type Seat = v.InferOutput<typeof SeatSchema>;

/** What a phone has told other phones. Undo never touches it, since it cannot be untold. */
export const LinkSchema = v.object({
  device: IdSchema,
  /** The last table code shown, or scanned, and whose it was. */
  serial: CountSchema,
  gm: v.nullable(IdSchema),
  read: ReadSchema,
  sent: v.array(SentChangeSchema),
  /** The player's own changes as they stood when last shown. */
  shown: v.array(OwnChangeSchema),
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
  changes: v.array(SentChangeSchema),
  /** The first release does not say, and knows only the printed rules. */
  release: v.optional(CountSchema),
  /** The day that the player's phone is on. */
  day: v.optional(DaySchema),
});
export type SheetCode = v.InferOutput<typeof SheetCodeSchema>;

export function unread(changes: readonly SentChange[], read: Read): SentChange[] {
  return changes.filter(({ device, n }) => n > (read[device] ?? 0));
}
