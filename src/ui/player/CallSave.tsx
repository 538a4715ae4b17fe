import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign, rules } from '../../app/session';
import { present } from '../../model/campaign';
import { isCharacter } from '../../model/creature';
import { DcSchema } from '../../model/due';
import { type Id, toggled } from '../../model/values';
import { playToday } from '../kit/act';
import { Chips } from '../kit/choices';
import { Form, NumberField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { fieldSetter } from '../kit/setter';

export function CallSave(): JSX.Element {
  const { strain, save } = rules.value.sheet;
  const savers = present(campaign.value).filter((creature) => strain || isCharacter(creature));
  const call = useSignal({ who: savers.slice(0, 1).map(({ id }) => id), dc: strain ? 10 : 11 });
  const { who, dc } = call.value;
  return (
    <Form onSubmit={() => playToday({ type: 'callSave', ...call.value })}>
      {savers.length > 1 && (
        <Chips<Id>
          label="Who saves"
          options={savers.map(({ id, name }) => [id, name] as const)}
          value={(id) => who.includes(id)}
          onPick={(id) => fieldSetter(call, 'who')(toggled(who, id))}
        />
      )}
      <NumberField label="DC" step={strain ? 2 : 1} value={dc} schema={DcSchema} onCommit={fieldSetter(call, 'dc')} />
      <Primary inSheet>
        {save} save at DC {dc}
      </Primary>
    </Form>
  );
}
