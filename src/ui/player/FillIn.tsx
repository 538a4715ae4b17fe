import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { rules } from '../../app/session';
import { newId } from '../../device/ids';
import { BONUSES, type Creature, CreatureSchema } from '../../model/party/creature';
import { BonusSchema, LIMITS, text } from '../../model/values';
import { type Outfit, outfit } from '../../rules/play/outfit';
import { actBy, saveOnClose } from '../kit/act';
import { Chips } from '../kit/choices';
import { Form } from '../kit/Form';
import { NumberField, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { fieldSetter } from '../kit/setter';
import { closeSheet } from '../kit/sheets';
import { MOUNTS } from '../party/AddCharacter';

/** A new character's figures, mount and pack, at one sitting. */
export function FillIn({ me }: { me: Creature }): JSX.Element {
  const sheet = useSignal({ level: me.level, mount: '', pack: '' });
  const bonuses = useSignal<Outfit['bonuses']>({});
  const labels = { save: `${rules.value.sheet.save} save`, survival: 'Survival', perception: 'Perception' };
  const save = (): Promise<boolean> =>
    actBy((draft) => outfit(draft, me.id, { ...sheet.value, bonuses: bonuses.value }, newId(6)));
  return (
    <Form onSubmit={async () => (await save()) && closeSheet()} onClose={() => saveOnClose(save)}>
      <div class="pair">
        <NumberField
          label="Level"
          value={sheet.value.level}
          schema={CreatureSchema.entries.level}
          onCommit={fieldSetter(sheet, 'level')}
        />
        {BONUSES.map((bonus) => (
          <NumberField
            key={bonus}
            label={labels[bonus]}
            optional
            placeholder="?"
            value={bonuses.value[bonus] ?? null}
            schema={BonusSchema}
            onCommit={fieldSetter(bonuses, bonus)}
          />
        ))}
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
