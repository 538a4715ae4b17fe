import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { withActivity, withRule, withTrack } from '../../model/procedure/edits';
import {
  type Procedure,
  type ProcedureActivity,
  type ProcedureRule,
  TRIGGERS,
  type Trigger,
} from '../../model/procedure/procedure';
import { clauseOf, FIRST_RECIPE, FIRST_RESULT, type Recipe } from '../../model/procedure/recipe';
import { NameSchema } from '../../model/values';
import { capital } from '../../model/words';
import type { Sentence } from '../../rules/engine/ruleText';
import { activitySentences, ruleSentences, triggerWords } from '../../rules/reference/procedure/rulebook';
import { type Option, Select } from '../kit/choices';
import { TextField } from '../kit/fields';
import { setter } from '../kit/setter';
import { Sentences } from '../rules/Sentences';
import { FigureField } from './NumberSheet';
import { RecipeFields } from './RecipeFields';
import { ChangeForm } from './saving';

interface Props {
  procedure: Procedure;
}

function Name({ name }: { name: Signal<string> }): JSX.Element {
  return <TextField label="Name" first value={name.value} schema={NameSchema} onCommit={setter(name)} />;
}

function Reads({ sentences }: { sentences: Sentence[] }): JSX.Element {
  return (
    <div class="card" role="status">
      <Sentences sentences={sentences} />
    </div>
  );
}

export function NewRule({ procedure }: Props): JSX.Element {
  const name = useSignal('');
  const on = useSignal<Trigger>('unitEnd');
  const recipe = useSignal(FIRST_RECIPE);
  const rule = (): Omit<ProcedureRule, 'id'> => ({ name: name.value, on: on.value, ...clauseOf(recipe.value) });
  const words = triggerWords(procedure);
  const moments = TRIGGERS.filter((one) => one !== 'called').map((one): Option<Trigger> => [one, capital(words[one])]);
  return (
    <ChangeForm label="Add the rule" done="The rule applies from now on." change={(from) => withRule(from, rule())}>
      <Name name={name} />
      <Select label="When" options={moments} value={on.value} onPick={setter(on)} />
      <RecipeFields procedure={procedure} recipe={recipe} />
      <Reads sentences={ruleSentences(procedure, rule(), [])} />
    </ChangeForm>
  );
}

export function NewActivity({ procedure }: Props): JSX.Element {
  const name = useSignal('');
  const cost = useSignal(1);
  const recipe = useSignal<Recipe>({
    ...FIRST_RECIPE,
    results: [{ ...FIRST_RESULT, outcome: { is: 'gain', need: 'food' } }],
  });
  const activity = (): Omit<ProcedureActivity, 'id'> => ({
    name: name.value,
    cost: cost.value,
    ...clauseOf(recipe.value),
  });
  return (
    <ChangeForm label="Add the activity" done="Added." change={(from) => withActivity(from, activity())}>
      <Name name={name} />
      <FigureField label={`Cost in ${procedure.unit.plural}`} value={cost.value} onCommit={setter(cost)} />
      <RecipeFields procedure={procedure} recipe={recipe} />
      <Reads sentences={activitySentences(procedure, activity(), [])} />
    </ChangeForm>
  );
}

export function NewTrack(): JSX.Element {
  const name = useSignal('');
  return (
    <ChangeForm
      label="Add the condition"
      done="It is on every character’s sheet."
      change={(from) => withTrack(from, name.value)}
    >
      <Name name={name} />
      <small>A number on each sheet, like Fatigue, that your rules raise or clear.</small>
    </ChangeForm>
  );
}
