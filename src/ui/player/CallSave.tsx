import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign, rules } from '../../app/session';
import { DcSchema } from '../../model/party/due';
import { type Id, toggled } from '../../model/values';
import { present } from '../../rules/sheets/members';
import { Chips } from '../kit/choices';
import { Form, NumberField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { fieldSetter } from '../kit/setter';
import { playToRoll } from './Travelled';

export function CallSave(): JSX.Element {
  const { sheet, saves } = rules.value;
  const savers = present(campaign.value).filter(({ kind }) => saves.madeBy.includes(kind));
  const call = useSignal({ who: savers.slice(0, 1).map(({ id }) => id), dc: saves.firstDc });
  const { who, dc } = call.value;
  return (
    <Form onSubmit={() => playToRoll({ type: 'callSave', ...call.value })}>
      {savers.length > 1 && (
        <Chips<Id>
          label="Who saves"
          options={savers.map(({ id, name }) => [id, name] as const)}
          value={(id) => who.includes(id)}
          onPick={(id) => fieldSetter(call, 'who')(toggled(who, id))}
        />
      )}
      <NumberField label="DC" step={saves.dcStep} value={dc} schema={DcSchema} onCommit={fieldSetter(call, 'dc')} />
      <Primary inSheet>
        {sheet.save} save at DC {dc}
      </Primary>
    </Form>
  );
}
