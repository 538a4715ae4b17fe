import { useSignal } from '@preact/signals';
import { Check } from 'lucide-preact';
import type { JSX } from 'preact';
import { NameSchema } from '../../model/values';
import { findRuleset, RULESETS } from '../../rules/play/rulesetList';
import { Form, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { setter } from '../kit/setter';
import { begin } from './begin';

export function NewCampaign({ player }: { player?: boolean }): JSX.Element {
  const name = useSignal('');
  const ruleset = useSignal(RULESETS[0].id);
  return (
    <Form onSubmit={() => begin({ name: name.value, ruleset: ruleset.value, role: player ? 'player' : 'gm' })}>
      <TextField
        label={player ? "Your character's name" : 'Name'}
        first={!player}
        value={name.value}
        schema={NameSchema}
        onCommit={setter(name)}
      />
      <fieldset class="field">
        <legend class="label">Rules</legend>
        <div class="list rulesets">
          {RULESETS.map(({ id, name, blurb }) => (
            <button
              key={id}
              type="button"
              class="row"
              aria-label={name}
              aria-describedby={`plays-${id}`}
              aria-pressed={id === ruleset.value}
              onClick={() => setter(ruleset)(id)}
            >
              <span class="row-text">
                <span class="row-title">{name}</span>
                <small id={`plays-${id}`}>{blurb}</small>
              </span>
              <Check size={20} />
            </button>
          ))}
        </div>
        <small>{findRuleset(ruleset.value)?.credit}</small>
      </fieldset>
      <Primary inSheet>Start</Primary>
    </Form>
  );
}
