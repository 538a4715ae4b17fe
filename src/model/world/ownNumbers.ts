// The travel numbers that a GM has put in place of the printed ones (C14).
import * as v from 'valibot';
import { BonusSchema, DAY, IdSchema, NameSchema, ONE, PaceSchema, whole } from '../values';

export const HexMinutesSchema = whole("A hex's minutes", 1, 10 * DAY);
const MILES = 'A hex must be from 0.1 to 500 miles across.';
/** In thousandths. */
export const MilesSchema = v.pipe(v.number(), v.integer(), v.minValue(ONE / 10, MILES), v.maxValue(500 * ONE, MILES));
export const OwnDcSchema = whole('A Navigation DC', 1, 30);

export const GaitSchema = v.object({ id: IdSchema, name: NameSchema, multiplier: PaceSchema, navigation: BonusSchema });
/** A named pace, such as Slow or Fast. */
export type Gait = v.InferOutput<typeof GaitSchema>;

/** Each record is by terrain, or "road". `minutes` also takes the kinds of vehicle. */
export const OwnNumbersSchema = v.object({
  miles: v.nullable(MilesSchema),
  minutes: v.record(IdSchema, HexMinutesSchema),
  mountsHelp: v.record(IdSchema, v.boolean()),
  navigationDc: v.record(IdSchema, OwnDcSchema),
  forage: v.record(IdSchema, BonusSchema),
  gaits: v.pipe(v.array(GaitSchema), v.maxLength(8, 'There can be at most 8 paces.')),
  keepsProgress: v.boolean(),
});
export type OwnNumbers = v.InferOutput<typeof OwnNumbersSchema>;

export const PRINTED: OwnNumbers = {
  miles: null,
  minutes: {},
  mountsHelp: {},
  navigationDc: {},
  forage: {},
  gaits: [],
  keepsProgress: false,
};
