import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type CampaignRow, renameCampaign, setDeleted } from '../../app/campaigns';
import { NameSchema } from '../../model/values';
import { Form, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { setter } from '../kit/setter';
import { closeSheet } from '../kit/sheets';
import { toast } from '../kit/toast';

export function CampaignOptions({ row }: { row: CampaignRow }): JSX.Element {
  const name = useSignal(row.name);
  const rename = async (): Promise<void> => {
    const refusal = await renameCampaign(row.key, name.value);
    if (refusal) toast(refusal.objections[0].reason);
    else closeSheet();
  };
  const remove = async (): Promise<void> => {
    await setDeleted(row.key, true);
    closeSheet();
    toast(`Deleted ${row.name}.`, { label: 'Undo', run: () => void setDeleted(row.key, false) });
  };
  return (
    <Form onSubmit={rename}>
      <TextField label="Name" value={name.value} schema={NameSchema} onCommit={setter(name)} />
      <div class="pair">
        <button type="button" class="button" onClick={remove}>
          Delete
        </button>
        <Primary inSheet>Rename</Primary>
      </div>
    </Form>
  );
}
