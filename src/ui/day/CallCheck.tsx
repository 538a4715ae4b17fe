import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import { characters } from '../../model/campaign';
import { DcSchema, type Skill } from '../../model/due';
import { type Id, toggled } from '../../model/values';
import { playToday } from '../kit/act';
import { Chips } from '../kit/choices';
import { Form, NumberField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { fieldSetter } from '../kit/setter';

const SKILLS = [
  ['perception', 'Perception'],
  ['survival', 'Survival'],
] as const;

export function CallCheck(): JSX.Element {
  const party = characters(campaign.value);
  const call = useSignal({ who: party.map(({ id }) => id), skill: 'perception' as Skill, dc: 15 });
  const { who, skill, dc } = call.value;
  return (
    <Form onSubmit={() => playToday({ type: 'callCheck', ...call.value })}>
      <Chips<Id>
        label="Who"
        options={party.map(({ id, name }) => [id, name] as const)}
        value={(id) => who.includes(id)}
        onPick={(id) => fieldSetter(call, 'who')(toggled(who, id))}
      />
      <Chips label="Skill" options={SKILLS} value={skill} onPick={fieldSetter(call, 'skill')} />
      <NumberField label="DC" value={dc} schema={DcSchema} onCommit={fieldSetter(call, 'dc')} />
      <Primary inSheet>Call for the check</Primary>
    </Form>
  );
}
