import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { type CampaignRow, causeOf, setDeleted } from '../../app/campaigns';
import { renameCampaign } from '../../app/founding';
import { DAYS_KEPT, isFull } from '../../app/keeping/keeping';
import { NameSchema } from '../../model/values';
import { Erase } from '../keeping/Deleted';
import { openBackup } from '../keeping/sheets';
import { Form, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { setter } from '../kit/setter';
import { closeSheet, openSheet } from '../kit/sheets';
import { toast } from '../kit/toast';

export function CampaignOptions({ row }: { row: CampaignRow }): JSX.Element {
  const name = useSignal(row.name);
  const failed = (error: unknown): void => toast(`Not saved: ${causeOf(error)}`);
  const rename = async (): Promise<boolean> => {
    try {
      const refusal = await renameCampaign(row.key, name.value);
      if (refusal) toast(refusal.objections[0].reason);
      return !refusal;
    } catch (error) {
      failed(error);
      return false;
    }
  };
  const remove = (): Promise<void> =>
    setDeleted(row.key, true).then(
      () => {
        closeSheet();
        toast(`Deleted ${row.name}. It waits under Backups for ${DAYS_KEPT} days.`, {
          label: 'Undo',
          run: () => void setDeleted(row.key, false).catch(failed),
        });
      },
      (error) => (isFull(error) ? openSheet('Erase for good', <Erase row={row} />) : failed(error)),
    );
  return (
    <Form onSubmit={async () => (await rename()) && closeSheet()} onClose={rename}>
      <TextField label="Name" value={name.value} schema={NameSchema} onCommit={setter(name)} />
      <button type="button" class="button" onClick={() => openBackup(row.key)}>
        Back up…
      </button>
      <div class="pair">
        <button type="button" class="button" data-discard onClick={remove}>
          Delete
        </button>
        <Primary inSheet>Rename</Primary>
      </div>
    </Form>
  );
}
