import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { RulesetId } from '../../model/campaign';
import { RULESET_NAMES } from '../../model/rulesetNames';
import { RULESET_IDS } from '../../model/settings';
import { NameSchema } from '../../model/values';
import { Chips } from '../kit/choices';
import { Form, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { setter } from '../kit/setter';
import { begin } from './begin';

const ABOUT: Record<RulesetId, string> = {
  strain: 'Forced Marches by the hour, Strain, mounts and camps.',
  '5e': 'Navigation, exploring and downtime, on Regional or World maps.',
};

export function NewCampaign({ player }: { player?: boolean }): JSX.Element {
  const name = useSignal('');
  const ruleset = useSignal<RulesetId>('strain');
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
        options={RULESET_IDS.map((id) => [id, RULESET_NAMES[id]] as const)}
        value={ruleset.value}
        onPick={setter(ruleset)}
        hint={ABOUT[ruleset.value]}
      />
      <Primary inSheet>Start</Primary>
    </Form>
  );
}
