import * as v from 'valibot';
import {
  BonusSchema,
  CountSchema,
  DaySchema,
  EdgeSchema,
  FingerprintsSchema,
  IdSchema,
  LIMITS,
  NameSchema,
  text,
  whole,
} from '../values';
import { readNotation } from './notation';

/** Every terrain travels as one of these grounds. Each ground is also a terrain, with the same id. */
export const GROUNDS = ['plains', 'hills', 'forest', 'swamp', 'mountains', 'water'] as const;
export type Ground = (typeof GROUNDS)[number];

const listed = { id: IdSchema, order: CountSchema, name: NameSchema };
const WeightSchema = whole('A weight', 0, 1000);

function rowsOf<T>(row: v.GenericSchema<T>): v.GenericSchema<T[]> {
  return v.pipe(v.array(row), v.maxLength(LIMITS.rows, `A table can have at most ${LIMITS.rows} rows.`));
}

/** What a terrain or a river gives for nothing (C13). Fresh water also fills the containers. */
export const OffersSchema = v.array(v.picklist(['water', 'fresh', 'grazing']));
export type Offers = v.InferOutput<typeof OffersSchema>;

export const TerrainSchema = v.object({ ...listed, travelsAs: v.picklist(GROUNDS), offers: v.optional(OffersSchema) });
export type Terrain = v.InferOutput<typeof TerrainSchema>;

export const WeatherSchema = v.object({
  name: NameSchema,
  extreme: v.boolean(),
  /** What it does to Navigation Checks. */
  modifier: BonusSchema,
  edge: EdgeSchema,
  /** The words of the campaign's procedure that it carries. */
  words: v.optional(v.array(IdSchema)),
});
export type Weather = v.InferOutput<typeof WeatherSchema>;

export const WeatherRowSchema = v.object({ ...WeatherSchema.entries, weight: WeightSchema });
export type WeatherRow = v.InferOutput<typeof WeatherRowSchema>;

/** Fingerprints of what a file wrote, so that a corrected file can replace just that. */
const imported = v.optional(FingerprintsSchema);

export const WeatherTableSchema = v.object({ ...listed, imported, rows: rowsOf(WeatherRowSchema) });
export type WeatherTable = v.InferOutput<typeof WeatherTableSchema>;

const ResultSchema = whole('A die result', -1000, 100_000);

export const EncounterRowSchema = v.object({
  text: text(LIMITS.row),
  /** Counts when the table names no dice. */
  weight: WeightSchema,
  /** The lowest and highest result that give this row, when the table names its dice. */
  range: v.nullable(
    v.pipe(
      v.tuple([ResultSchema, ResultSchema]),
      v.check(([low, high]) => low <= high, 'A range runs from low to high.'),
    ),
  ),
  calls: v.nullable(IdSchema),
  /** When it was drawn from a table without repeats, and who told it. */
  struck: v.optional(DaySchema),
  toldBy: v.optional(text(LIMITS.name)),
});
export type EncounterRow = v.InferOutput<typeof EncounterRowSchema>;

export const DiceSchema = v.pipe(
  text(40),
  v.check((dice) => readNotation(dice) !== null, 'Write dice like d20, 2d6 or d8+d12.'),
);

export const EncounterTableSchema = v.object({
  ...listed,
  dice: v.nullable(DiceSchema),
  /** A terrain's id, "road", or null for a table that is only chosen or called. */
  terrain: v.nullable(IdSchema),
  time: v.picklist(['any', 'day', 'night']),
  /** It is drawn without repeats (C17). */
  once: v.optional(v.boolean()),
  imported,
  rows: rowsOf(EncounterRowSchema),
});
export type EncounterTable = v.InferOutput<typeof EncounterTableSchema>;

/** The preparation that Fortifying the camp counts as. */
export const FORTIFIED = 'fortified';

export const PreparationSchema = v.object({ ...listed, hours: whole('Hours', -24, 24) });
export type Preparation = v.InferOutput<typeof PreparationSchema>;
