import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { NEEDS } from '../../model/party/creature';
import { withPart } from '../../model/procedure/edits';
import type { Condition } from '../../model/procedure/procedure';
import {
  APP_FLAGS,
  type Comparison,
  type Named,
  type Procedure,
  USUAL_TERRAINS,
} from '../../model/procedure/procedure';
import {
  type Ask,
  conditionOf,
  FIRST_ASK,
  FIRST_RECIPE,
  FIRST_RESULT,
  type Outcome,
  type Recipe,
  type Result,
  type Test,
} from '../../model/procedure/recipe';
import { ReminderSchema } from '../../model/procedure/schema';
import type { Id } from '../../model/values';
import { capital } from '../../model/words';
import { conditionWords, numberName } from '../../rules/reference/procedure/phrases';
import { Chips, type Option, Select, Toggle } from '../kit/choices';
import { TextField } from '../kit/fields';
import { fieldSetter, setter } from '../kit/setter';
import { DiceFields, FigureField } from './NumberSheet';

const FACES: Option<Comparison>[] = [
  ['atMost', 'At most'],
  ['exactly', 'Exactly'],
  ['atLeast', 'At least'],
];

const HOLDING: Option<Recipe['needs']>[] = [
  ['all', 'All of these'],
  ['any', 'Any of these'],
];

const NEXT_ASK: Ask = { ...FIRST_ASK, test: { of: 'flag', id: 'travel' } };
const NEXT_RESULT: Result = { ...FIRST_RESULT, outcome: { is: 'remind' } };

function testsOf(procedure: Procedure): Option<Test>[] {
  const ids = (list: readonly Named[]): Id[] => list.map(({ id }) => id);
  const { weather, choices, activities, terrains, tracks, sheet, counters } = procedure;
  const tests: Test[] = [
    ...[...APP_FLAGS, ...ids(weather), ...ids(choices)].map((id): Test => ({ of: 'flag', id })),
    ...ids(activities).map((id): Test => ({ of: 'did', id })),
    ...[...new Set([...USUAL_TERRAINS, ...ids(terrains)])].map((id): Test => ({ of: 'terrain', id })),
  ];
  return [
    [{ of: 'always' }, 'Always'],
    ...tests.map(
      (test): Option<Test> => [
        test,
        capital(conditionWords({ procedure }, conditionOf({ ...FIRST_ASK, test }) as Condition, []).join('')),
      ],
    ),
    ...[...ids([...tracks, ...sheet, ...counters]), 'unit', 'spent', 'daysHungry', 'daysThirsty'].map(
      (id): Option<Test> => [{ of: 'number', id }, `${capital(numberName(procedure, id))}…`],
    ),
  ];
}

function outcomesOf({ tracks }: Procedure): Option<Outcome>[] {
  return [
    [{ is: 'encounter' }, 'Draw an encounter'],
    [{ is: 'remind' }, 'Remind the GM'],
    ...tracks.flatMap(({ id: track, name }): Option<Outcome>[] => [
      [{ is: 'add', track }, `Add to ${name}`],
      [{ is: 'take', track }, `Take from ${name}`],
      [{ is: 'clear', track }, `Clear ${name}`],
    ]),
    ...NEEDS.map((need): Option<Outcome> => [{ is: 'gain', need }, `Gain ${need}`]),
    [{ is: 'eat', need: 'food' }, 'Eat'],
    [{ is: 'eat', need: 'water' }, 'Drink'],
    [{ is: 'stray' }, 'The party strays'],
    [{ is: 'reveal' }, 'Reveal what the hex holds'],
  ];
}

/** One of a rule's conditions or effects. `nth` tells its labels from the others'. */
interface PartProps<T> {
  procedure: Procedure;
  label: string;
  nth: string;
  part: T;
  onChange: (set: Partial<T>) => void;
}

function AskFields({ procedure, label, nth, part, onChange }: PartProps<Ask>): JSX.Element {
  const { test, is, to, unless } = part;
  return (
    <>
      <Select label={label} options={testsOf(procedure)} value={test} onPick={(test) => onChange({ test })} />
      {test.of === 'number' ? (
        <div class="pair">
          <Select label={`Is${nth}`} options={FACES} value={is} onPick={(is) => onChange({ is })} />
          <FigureField label={`Number${nth}`} value={to} onCommit={(to) => onChange({ to })} />
        </div>
      ) : (
        test.of !== 'always' && (
          <Toggle label={`Only when that is false${nth}`} value={unless} onChange={(unless) => onChange({ unless })} />
        )
      )}
    </>
  );
}

function ResultFields({ procedure, label, nth, part, onChange }: PartProps<Result>): JSX.Element {
  const { outcome, amount, reminder } = part;
  const isRolled = typeof amount !== 'number';
  const set = (amount: Result['amount']): void => onChange({ amount });
  return (
    <>
      <Select
        label={label}
        options={outcomesOf(procedure)}
        value={outcome}
        onPick={(outcome) => onChange({ outcome })}
      />
      {('need' in outcome || outcome.is === 'add' || outcome.is === 'take') && (
        <>
          {isRolled ? (
            <DiceFields of={`How much${nth}`} value={amount} onCommit={set} />
          ) : (
            <FigureField label={`How much${nth}`} value={amount} onCommit={set} />
          )}
          <Toggle
            label={`Roll for how much${nth}`}
            value={isRolled}
            onChange={(on) => set(on ? FIRST_RECIPE.dice : 1)}
          />
        </>
      )}
      {outcome.is === 'remind' && (
        <TextField
          label={`Reminder${nth}`}
          lines={2}
          value={reminder}
          schema={ReminderSchema}
          onCommit={(reminder) => onChange({ reminder })}
        />
      )}
    </>
  );
}

const MOST_PARTS = 6;

interface MoreProps<T> {
  what: string;
  parts: T[];
  next: T;
  onChange: (parts: T[]) => void;
}

function MoreOrFewer<T>({ what, parts, next, onChange }: MoreProps<T>): JSX.Element {
  return (
    <div class="buttons">
      {parts.length < MOST_PARTS && (
        <button type="button" class="button quiet" onClick={() => onChange([...parts, next])}>
          Another {what}
        </button>
      )}
      {parts.length > 1 && (
        <button type="button" class="button quiet" onClick={() => onChange(parts.slice(0, -1))}>
          One {what} fewer
        </button>
      )}
    </div>
  );
}

export function RecipeFields({ procedure, recipe }: { procedure: Procedure; recipe: Signal<Recipe> }): JSX.Element {
  const { asks, needs, each, rolls, dice, on, face, results } = recipe.value;
  const set = <K extends keyof Recipe>(field: K): ((value: Recipe[K]) => void) => fieldSetter(recipe, field);
  const propsOf = <L extends 'asks' | 'results'>(list: L, at: number, [first, later]: [string, string]) => {
    const nth = at === 0 ? '' : ` (${at + 1})`;
    const onChange = (change: Partial<Recipe[L][number]>): void => {
      const part = recipe.value[list][at];
      if (part) recipe.value = withPart(recipe.value, [list, at], { ...part, ...change });
    };
    return { procedure, nth, label: at === 0 ? first : later + nth, onChange };
  };
  return (
    <>
      {asks.map((ask, at) => (
        <AskFields key={at} part={ask} {...propsOf('asks', at, ['If', needs === 'all' ? 'And if' : 'Or if'])} />
      ))}
      {asks.length > 1 && <Chips bare label="Which must hold" options={HOLDING} value={needs} onPick={set('needs')} />}
      {(asks.length > 1 || asks[0]?.test.of !== 'always') && (
        <MoreOrFewer what="condition" parts={asks} next={NEXT_ASK} onChange={set('asks')} />
      )}
      <Chips
        label="Roll"
        options={[
          ['none', 'No roll'],
          ['once', 'One roll'],
          ['each', 'Each character'],
        ]}
        value={rolls ? (each ? 'each' : 'once') : 'none'}
        onPick={(how) => setter(recipe)({ ...recipe.value, rolls: how !== 'none', each: how === 'each' })}
      />
      {rolls && (
        <>
          <DiceFields value={dice} onCommit={set('dice')} />
          <div class="pair">
            <Select label="On a result of" options={FACES} value={on} onPick={set('on')} />
            <FigureField label="Result" value={face} onCommit={set('face')} />
          </div>
        </>
      )}
      {results.map((result, at) => (
        <ResultFields key={at} part={result} {...propsOf('results', at, ['Then', 'And then'])} />
      ))}
      <MoreOrFewer what="effect" parts={results} next={NEXT_RESULT} onChange={set('results')} />
    </>
  );
}
