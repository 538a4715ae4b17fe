import * as v from 'valibot';
import { LineSchema } from '../journal/line';
import { KnownMapSchema } from '../map/knownMap';
import { PlaceSchema } from '../map/map';
import { CreatureSchema, ItemSchema, VehicleSchema } from '../party/creature';
import { groupIdOf } from '../party/member';
import { FIRST_GROUP, GroupSchema, KeptSchema, MoveSchema } from '../party/party';
import { SettingsSchema } from '../settings';
import { CountSchema, DaySchema, type Id, IdSchema, LIMITS, NameSchema, text } from '../values';
import { MOST_MOONS } from '../world/calendar';
import { TerrainSchema } from '../world/tables';
import { type Thread, ThreadSchema } from '../world/thread';

// The players' view is an allow-list: a field that is not named here never leaves the GM's phone.

const PublicMove = v.pick(MoveSchema, ['terrain', 'way', 'current']);

const PublicCountdown = v.object({
  ...v.pick(ThreadSchema, ['id', 'order', 'name', 'day', 'every', 'creature', 'kind', 'text']).entries,
  shared: v.literal(true),
});

const PublicGroup = v.object({
  ...v.pick(GroupSchema, [
    'day',
    'phase',
    'dawn',
    'awake',
    'travelled',
    'hexes',
    'spent',
    'weather',
    'wind',
    'animalsSuffer',
    'pace',
    'slowed',
    'seats',
    'carried',
    'camped',
    'sheltered',

    'chores',
    'tally',
    'leader',
  ]).entries,
  gait: v.optional(GroupSchema.entries.gait),
  kept: v.optional(v.pick(KeptSchema, ['counters'])),
  here: PublicMove,
  crossing: v.nullable(
    v.object({
      ...GroupSchema.entries.crossing.wrapped.entries,
      move: v.pick(MoveSchema, ['terrain', 'way', 'current', 'to']),
    }),
  ),
});

export const TableSchema = v.object({
  campaign: v.object({ id: IdSchema, name: NameSchema, ruleset: IdSchema }),
  settings: v.object({
    ...v.pick(SettingsSchema, [
      'portage',
      'criticals',
      'fullRest',
      'halvedRest',
      'supplyCheckDc',
      'supplyCheckUse',
      'takes',
      'navigation',
      'scale',
      'unit',
      'waterAndFeed',
      'exhaustion',
    ]).entries,
    ...v.partial(
      v.pick(SettingsSchema, ['numbers', 'load', 'capacities', 'bodies', 'purse', 'coin', 'prices', 'procedure']),
    ).entries,
  }),
  /** The group that `party`, `now` and `at` tell of, unless it is the first. */
  group: v.optional(IdSchema),
  party: PublicGroup,
  /** The other groups, while there are several. */
  others: v.optional(
    v.array(
      v.object({ group: IdSchema, party: PublicGroup, now: v.optional(CountSchema), at: v.nullable(PlaceSchema) }),
    ),
  ),
  creatures: v.array(
    v.pick(CreatureSchema, [
      'id',
      'order',
      'group',
      'kind',
      'name',
      'level',
      'save',
      'survival',
      'perception',
      'bonuses',
      'numbers',
      'figures',
      'tracks',
      'maxima',
      'over',
      'notes',
      'status',
      'keep',
      'food',
      'water',
      'trained',
      'breed',
      'owner',
      'ate',
      'drank',
      'daysHungry',
      'daysThirsty',
      'projects',
      'blank',
      'capacity',
      'body',
    ]),
  ),
  items: v.array(
    v.pick(ItemSchema, [
      'id',
      'order',
      'owner',
      'name',
      'kind',
      'amount',
      'full',
      'unit',
      'consumable',
      'checked',
      'foraged',
      'weight',
      'value',
    ]),
  ),
  vehicles: v.array(v.pick(VehicleSchema, ['id', 'order', 'group', 'name', 'kind', 'pace', 'lost', 'capacity'])),
  terrains: v.array(v.pick(TerrainSchema, ['id', 'order', 'name', 'travelsAs'])),
  maps: v.array(KnownMapSchema),
  /** The dates of today and the next few days, and today's sun and moons. The calendar itself stays with the GM. */
  dates: v.optional(v.array(text(200))),
  sky: v.optional(
    v.object({ sunrise: CountSchema, sunset: CountSchema, moons: text(MOST_MOONS * (LIMITS.name + 12)) }),
  ),
  countdowns: v.optional(v.array(PublicCountdown)),
  /** The time of day, while an encounter holds it somewhere else than the party's own clock. */
  now: v.optional(CountSchema),
  /** Where the players believe they are. */
  at: v.nullable(PlaceSchema),
  /** The creatures' events that have had their result, today or ahead of it. */
  settled: v.array(IdSchema),
  /** The number of the GM's last deed. */
  known: CountSchema,
});
/** The table as the players know it. */
export type Table = v.InferOutput<typeof TableSchema>;

/** The same table, as it is for one creature's group. */
export function tableSeenBy(table: Table, creature: Id | null): Table {
  const wanted = table.creatures.find(({ id }) => id === creature);
  const own = wanted && table.others?.find(({ group }) => group === groupIdOf(wanted));
  if (!own) return table;
  const { group = FIRST_GROUP, party, now, at, others = [], ...rest } = table;
  const shown = { group, party, ...(now !== undefined && { now }), at };
  return { ...rest, ...own, others: others.map((other) => (other === own ? shown : other)) };
}

export function toldCountdowns(table: Table | null): Thread[] {
  return (table?.countdowns ?? []).map(({ shared: _shared, ...countdown }) => ({ ...countdown, knownTo: 'all' }));
}

export const PublicLineSchema = v.pick(LineSchema, [
  'time',
  'topic',
  'text',
  'meaning',
  'group',
  'why',
  'rules',
  'place',
  'open',
  'starred',
]);
export type PublicLine = v.InferOutput<typeof PublicLineSchema>;

const PublicDaySchema = v.object({
  day: DaySchema,
  /** How many times the GM has corrected it. */
  revision: v.optional(CountSchema),
  /** A line that was left out to make the code fit keeps its place, as a word for its kind. */
  lines: v.array(v.union([PublicLineSchema, v.picklist(['story', 'routine'])])),
});
export type PublicDay = v.InferOutput<typeof PublicDaySchema>;

export const PlayersViewSchema = v.object({ table: TableSchema, journal: v.array(PublicDaySchema) });
/** The view as it is made, with every line. */
export interface PlayersView {
  table: Table;
  journal: { day: number; revision?: number; lines: PublicLine[] }[];
}

/** Ends a sheet's notes that were shortened to make a table code fit. */
export const SHORTENED = '…';
