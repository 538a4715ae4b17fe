import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import { newId } from '../../device/ids';
import type { Creature } from '../../model/party/creature';
import { LIMITS, text } from '../../model/values';
import { outfit } from '../../rules/play/outfit';
import { bonusesAsked } from '../../rules/sheets/asked';
import { actBy, saveOnClose } from '../kit/act';
import { Chips } from '../kit/choices';
import { Form } from '../kit/Form';
import { TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { fieldSetter } from '../kit/setter';
import { closeSheet } from '../kit/sheets';
import { MOUNTS } from '../party/AddCharacter';
import { NewNumberFields, type NewNumbers } from '../party/Figures';

/** A new character's figures, mount and pack, at one sitting. */
export function FillIn({ me }: { me: Creature }): JSX.Element {
  const sheet = useSignal({ mount: '', pack: '' });
  const numbers = useSignal<NewNumbers>({ level: me.level, ...(me.figures && { figures: me.figures }) });
  const save = (): Promise<boolean> => {
    const { level, figures, ...bonuses } = numbers.value;
    return actBy((draft) => outfit(draft, me.id, { ...sheet.value, level, figures, bonuses }, newId(6)));
  };
  return (
    <Form onSubmit={async () => (await save()) && closeSheet()} onClose={() => saveOnClose(save)}>
      <div class="pair">
        <NewNumberFields numbers={numbers} bonuses={bonusesAsked(campaign.value)} />
      </div>
      <Chips label="Mount" options={MOUNTS} value={sheet.value.mount} onPick={fieldSetter(sheet, 'mount')} />
      <TextField
        label="Pack"
        lines={3}
        placeholder="Rope, 20 arrows, 5 torches"
        hint="You have a week's food and water already."
        value={sheet.value.pack}
        schema={text(LIMITS.row)}
        onCommit={fieldSetter(sheet, 'pack')}
      />
      <Primary inSheet>Done</Primary>
    </Form>
  );
}
