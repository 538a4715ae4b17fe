import * as v from 'valibot';
import { CreatureSchema, ItemSchema, VehicleSchema } from './creature';
import { LineSchema } from './journal';
import { KnownMapSchema } from './knownMap';
import { PlaceSchema } from './map';
import { MoveSchema, PartySchema } from './party';
import { RULESET_IDS, SettingsSchema } from './settings';
import { TerrainSchema } from './tables';
import { CountSchema, DaySchema, IdSchema, NameSchema } from './values';

// The players' view is an allow-list: a field that is not named here never leaves the GM's phone.

const PublicMove = v.pick(MoveSchema, ['terrain', 'way', 'current']);

export const TableSchema = v.object({
  campaign: v.object({ id: IdSchema, name: NameSchema, ruleset: v.picklist(RULESET_IDS) }),
  settings: v.pick(SettingsSchema, [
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
  ]),
  party: v.object({
    ...v.pick(PartySchema, [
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
      'leader',
    ]).entries,
    here: PublicMove,
    crossing: v.nullable(
      v.object({
        ...PartySchema.entries.crossing.wrapped.entries,
        move: v.pick(MoveSchema, ['terrain', 'way', 'current', 'to']),
      }),
    ),
  }),
  creatures: v.array(
    v.pick(CreatureSchema, [
      'id',
      'order',
      'kind',
      'name',
      'level',
      'save',
      'survival',
      'perception',
      'strain',
      'maxStrain',
      'exhausted',
      'notes',
      'status',
      'keep',
      'food',
      'water',
      'trained',
      'owner',
      'ate',
      'drank',
      'daysHungry',
      'daysThirsty',
      'projects',
      'blank',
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
    ]),
  ),
  vehicles: v.array(v.pick(VehicleSchema, ['id', 'order', 'name', 'kind', 'pace', 'lost'])),
  terrains: v.array(v.pick(TerrainSchema, ['id', 'order', 'name', 'travelsAs'])),
  maps: v.array(KnownMapSchema),
  /** Where the players believe they are. */
  at: v.nullable(PlaceSchema),
  /** The creatures' events that have had their result, today or ahead of it. */
  settled: v.array(IdSchema),
});
/** The table as the players know it. */
export type Table = v.InferOutput<typeof TableSchema>;

export const PublicLineSchema = v.pick(LineSchema, ['time', 'topic', 'text', 'why', 'rules', 'place']);

const PublicDaySchema = v.object({
  day: DaySchema,
  /** How many of the day's first lines were cut to make the code fit. */
  cut: CountSchema,
  lines: v.array(PublicLineSchema),
});
export type PublicDay = v.InferOutput<typeof PublicDaySchema>;

export const PlayersViewSchema = v.object({ table: TableSchema, journal: v.array(PublicDaySchema) });
export type PlayersView = v.InferOutput<typeof PlayersViewSchema>;
