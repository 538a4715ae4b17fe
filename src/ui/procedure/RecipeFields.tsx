import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { NEEDS } from '../../model/party/creature';
import type { Condition } from '../../model/procedure/procedure';
import {
  APP_FLAGS,
  type Comparison,
  type Named,
  type Procedure,
  USUAL_TERRAINS,
} from '../../model/procedure/procedure';
import { conditionOf, type Outcome, type Recipe, type Test } from '../../model/procedure/recipe';
import { ReminderSchema } from '../../model/procedure/schema';
import { type Id, same } from '../../model/values';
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

function testsOf(procedure: Procedure): Option<Test>[] {
  const ids = (list: readonly Named[]): Id[] => list.map(({ id }) => id);
  const { weather, choices, activities, terrains, tracks } = procedure;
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
        capital(conditionWords({ procedure }, conditionOf(test, 0) as Condition, []).join('')),
      ],
    ),
    ...[...ids(tracks), 'unit', 'spent', 'daysHungry', 'daysThirsty'].map(
      (id): Option<Test> => [{ of: 'number', id }, `${capital(numberName(procedure, id))} is at least…`],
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

/** A `Select` of records, which are made afresh at each drawing. */
function Choice<T>(props: { label: string; options: Option<T>[]; value: T; onPick: (value: T) => void }): JSX.Element {
  const { label, options, value, onPick } = props;
  return (
    <Select
      label={label}
      options={options.map(([, words], at) => [at, words])}
      value={options.findIndex(([one]) => same(one, value))}
      onPick={(at) => onPick((options[at] as Option<T>)[0])}
    />
  );
}

export function RecipeFields({ procedure, recipe }: { procedure: Procedure; recipe: Signal<Recipe> }): JSX.Element {
  const { test, least, unless, each, rolls, dice, on, face, outcome, amount, reminder } = recipe.value;
  const set = <K extends keyof Recipe>(field: K): ((value: Recipe[K]) => void) => fieldSetter(recipe, field);
  return (
    <>
      <Choice label="If" options={testsOf(procedure)} value={test} onPick={set('test')} />
      {test.of === 'number' && <FigureField label="At least" value={least} onCommit={set('least')} />}
      {test.of !== 'always' && <Toggle label="Only when that is not so" value={unless} onChange={set('unless')} />}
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
      <Choice label="Then" options={outcomesOf(procedure)} value={outcome} onPick={set('outcome')} />
      {('need' in outcome || outcome.is === 'add' || outcome.is === 'take') && (
        <FigureField label="How much" value={amount} onCommit={set('amount')} />
      )}
      {outcome.is === 'remind' && (
        <TextField label="Reminder" lines={2} value={reminder} schema={ReminderSchema} onCommit={set('reminder')} />
      )}
    </>
  );
}
