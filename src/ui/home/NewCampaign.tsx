import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { NameSchema } from '../../model/values';
import { Form, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { setter } from '../kit/setter';
import { begin } from './begin';

export function NewCampaign(): JSX.Element {
  const name = useSignal('');
  return (
    <Form onSubmit={() => begin({ name: name.value, ruleset: 'strain', role: 'gm' })}>
      <TextField label="Name" first value={name.value} schema={NameSchema} onCommit={setter(name)} />
      <Primary inSheet>Start</Primary>
    </Form>
  );
}
