import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { NameSchema } from '../../model/values';
import { findRuleset, RULESETS } from '../../rules/play/rulesetList';
import { Chips } from '../kit/choices';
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
      <Chips
        label="Rules"
        options={RULESETS.map(({ id, name }) => [id, name] as const)}
        value={ruleset.value}
        onPick={setter(ruleset)}
        hint={findRuleset(ruleset.value)?.blurb}
      />
      <Primary inSheet>Start</Primary>
    </Form>
  );
}
