import * as v from 'valibot';
import { BONUSES, ItemSchema, NEEDS } from '../party/creature';
import { SitePlanSchema, WanderingSchema } from '../party/site';
import { IdSchema, LIMITS, NameSchema, text, whole } from '../values';
import { GROUNDS } from '../world/tables';
import {
  COMPARISONS,
  type Condition,
  type Effect,
  PROCEDURE_LIMITS as MOST,
  OPERATIONS,
  type Procedure,
  type ProcedureRule,
  TRIGGERS,
  type Value,
} from './procedure';
import { faultInSense } from './sense';

const WORD = 'A name must start with a letter, and have at most 40 letters and digits. A number has no quotes.';
const Word = v.pipe(
  v.string(WORD),
  v.regex(/^[a-z][a-z\d]{0,39}$/i, WORD),
  v.check((word) => !(word in Object.prototype), 'That name is reserved.'),
);
const RuleIdSchema = v.custom<ProcedureRule['id']>(
  (id) => typeof id === 'string' && /^R[1-9]\d?$/.test(id),
  'A rule’s id must be from R1 to R99.',
);
const RANGE = `A number must be from −${LIMITS.amount} to ${LIMITS.amount}.`;
const Figure = v.pipe(v.number(RANGE), v.minValue(-LIMITS.amount, RANGE), v.maxValue(LIMITS.amount, RANGE));
export const DiceCountSchema = whole('The number of dice', 1, MOST.dice);
export const DieSidesSchema = whole('A die’s sides', 2, 1000);
export const ReminderSchema = v.pipe(text(LIMITS.row), v.regex(/\S/, 'Write the reminder.'));
const Flag = v.optional(v.boolean());

/** A misspelt field would otherwise be dropped, and the rule would quietly do something else. */
function exactly<E extends v.ObjectEntries>(entries: E): v.StrictObjectSchema<E, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, ({ expected, received }) => {
    if (expected === 'never') return `${received} is not a field that belongs here.`;
    return expected === 'Object' ? `${received} does not belong here.` : `${expected} is missing.`;
  });
}

function list<T>(item: v.GenericSchema<T>, what: string, most: number = MOST.list): v.GenericSchema<T[]> {
  return v.pipe(v.array(item), v.maxLength(most, `Too many ${what}: the limit is ${most}.`));
}

function some<T>(item: v.GenericSchema<T>, what: string): v.GenericSchema<T[]> {
  return v.pipe(list(item, what), v.minLength(1, `A list of ${what} is empty.`));
}

/** Picks the form by the field that marks it, so that a fault inside it is reported as itself. */
function byField<T>(what: string, forms: () => Record<string, v.GenericSchema<T>>): v.GenericSchema<T> {
  let made: Record<string, v.GenericSchema<T>> | undefined;
  const unknown = v.custom<T>(
    () => false,
    ({ input }) => `${JSON.stringify(input)?.slice(0, 40)} is not ${what}.`,
  );
  return v.lazy((input) => {
    made ??= forms();
    const marks = typeof input === 'object' ? Object.keys(input ?? {}) : [typeof input];
    return Object.entries(made).find(([mark]) => marks.includes(mark))?.[1] ?? unknown;
  });
}

const ValueSchema: v.GenericSchema<Value> = byField<Value>('a value', () => ({
  number: Figure,
  string: Word,
  dice: exactly({ dice: DiceCountSchema, sides: DieSidesSchema }),
  party: exactly({ party: Word }),
  op: exactly({ op: v.picklist(OPERATIONS), of: some(ValueSchema, 'values') }),
  cases: exactly({
    cases: some(exactly({ if: ConditionSchema, value: ValueSchema }), 'cases'),
    otherwise: ValueSchema,
  }),
}));

const ConditionSchema: v.GenericSchema<Condition> = byField<Condition>('a condition', () => ({
  string: Word,
  terrain: exactly({ terrain: some(IdSchema, 'terrains') }),
  did: exactly({ did: Word }),
  not: exactly({ not: ConditionSchema }),
  all: exactly({ all: some(ConditionSchema, 'conditions') }),
  any: exactly({ any: some(ConditionSchema, 'conditions') }),
  is: exactly({ value: ValueSchema, is: v.picklist(COMPARISONS), to: ValueSchema }),
}));

const MaybeValue = v.optional(ValueSchema);
const Effects: v.GenericSchema<Effect[]> = list(
  v.lazy(() => EffectSchema),
  'effects',
);
const clause = {
  if: v.optional(ConditionSchema),
  who: v.optional(v.literal('each')),
  times: MaybeValue,
  roll: v.optional(
    exactly({ dice: ValueSchema, plus: MaybeValue, vs: MaybeValue, edge: MaybeValue, under: Flag, secret: Flag }),
  ),
  effects: Effects,
};

const EffectSchema: v.GenericSchema<Effect> = v.variant(
  'do',
  [
    exactly({ do: v.literal('set'), name: Word, to: ValueSchema }),
    exactly({ do: v.literal('add'), name: Word, amount: ValueSchema }),
    exactly({ do: v.literal('eat'), need: v.picklist(NEEDS), amount: ValueSchema }),
    exactly({ do: v.literal('gain'), need: v.picklist(NEEDS), amount: ValueSchema }),
    exactly({ do: v.literal('stray'), side: MaybeValue }),
    exactly({ do: v.literal('draw'), what: v.picklist(['encounter', 'game']), hour: MaybeValue }),
    exactly({ do: v.literal('reveal') }),
    exactly({ do: v.literal('remind'), text: ReminderSchema }),
    exactly({ do: v.literal('rule'), rule: RuleIdSchema }),
    exactly({ do: v.literal('cases'), cases: some(exactly({ if: clause.if, effects: Effects }), 'cases') }),
    exactly({ do: v.literal('clause'), ...clause }),
  ],
  ({ received }) => `${received} is not an effect.`,
);

const UnitSchema = v.pipe(ItemSchema.entries.unit, v.regex(/\S/, 'Give the unit a name.'));

const named = { id: Word, name: NameSchema };

const ShapeSchema: v.GenericSchema<Procedure> = exactly({
  name: NameSchema,
  credit: v.optional(exactly({ source: text(LIMITS.row), licence: text(LIMITS.row) })),
  readings: v.optional(list(text(LIMITS.row), 'readings')),
  unit: exactly({ name: NameSchema, plural: NameSchema, minutes: ValueSchema, budget: ValueSchema, usual: MaybeValue }),
  food: v.optional(exactly({ name: UnitSchema, plural: UnitSchema })),
  levels: Flag,
  cost: ValueSchema,
  terrains: list(exactly({ id: IdSchema, name: NameSchema, travelsAs: v.picklist(GROUNDS) }), 'terrains'),
  weather: list(exactly(named), 'weather words'),
  choices: list(exactly({ ...named, pace: Flag }), 'choices'),
  sheet: list(
    exactly({
      ...named,
      party: v.picklist(['least', 'most', 'sum']),
      usual: Figure,
      bonus: v.optional(v.picklist(BONUSES)),
      mounts: v.optional(list(exactly({ breed: NameSchema, usual: Figure }), 'mounts')),
    }),
    'sheet numbers',
  ),
  tracks: list(exactly(named), 'tracks'),
  counters: list(exactly({ ...named, of: v.picklist(['party', 'each']) }), 'counters'),
  values: list(exactly({ ...named, value: ValueSchema }), 'values'),
  activities: list(exactly({ ...named, cost: ValueSchema, daily: Flag, ...clause }), 'activities'),
  rules: list(
    exactly({ id: RuleIdSchema, name: NameSchema, on: v.picklist(TRIGGERS), off: Flag, ...clause }),
    'rules',
    MOST.rules,
  ),
  site: v.optional(exactly({ turn: SitePlanSchema.entries.turn, check: v.omit(WanderingSchema, ['table']) })),
});

function isDeeperThan(depth: number, part: unknown): boolean {
  if (typeof part !== 'object' || part === null) return false;
  return depth === 0 || Object.values(part).some((inner) => isDeeperThan(depth - 1, inner));
}

/** The first thing wrong with a procedure, naming the rule and the cause, or null. */
export function faultInProcedure(procedure: unknown): string | null {
  if (isDeeperThan(MOST.depth, procedure)) return `The procedure nests too deeply: the limit is ${MOST.depth} levels.`;
  const { success, output, issues } = v.safeParse(ShapeSchema, procedure, {
    abortEarly: true,
    message: ({ expected, received }) =>
      `${received.slice(0, 40)} does not belong here${expected ? `: give ${expected}` : ''}.`,
  });
  if (success) {
    const isLong = JSON.stringify(output).length > MOST.characters;
    return isLong ? `The procedure is too long: the limit is ${MOST.characters} characters.` : faultInSense(output);
  }
  const [{ path, message, type }] = issues;
  const field = path?.[1] || type !== 'strict_object' ? path?.[0].key : undefined;
  const name: unknown = Object(path?.[1]?.value).name;
  const where = typeof name === 'string' && name.trim() ? name.slice(0, LIMITS.name) : field;
  return where ? `“${where}”: ${message}` : message;
}

export const ProcedureSchema: v.GenericSchema<Procedure> = v.custom<Procedure>(
  (procedure) => faultInProcedure(procedure) === null,
  ({ input }) => faultInProcedure(input) ?? '',
);
