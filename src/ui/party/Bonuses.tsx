import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import { BONUSES, type Creature, isBlank, type NamedBonus } from '../../model/party/creature';
import type { Skill } from '../../model/party/due';
import { BonusSchema, type Id, NameSchema } from '../../model/values';
import { signed } from '../../model/words';
import { bonusLabel } from '../../rules/sheets/asked';
import { Add } from '../kit/Add';
import { act, saveOnClose } from '../kit/act';
import { Toggle } from '../kit/choices';
import { Form } from '../kit/Form';
import { NumberField, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { Row } from '../kit/Row';
import { Section } from '../kit/Screen';
import { fieldSetter } from '../kit/setter';
import { closeSheet, openSheet } from '../kit/sheets';
import { playToRoll } from '../player/Travelled';

function BonusForm({ id, at }: { id: Id; at?: number }): JSX.Element {
  const all = campaign.value.creatures[id]?.bonuses ?? [];
  const draft = useSignal<NamedBonus>(all[at ?? -1] ?? { name: '', bonus: 0, save: false });
  const { name, bonus, save } = draft.value;
  const put = (bonuses: NamedBonus[]): Promise<boolean> => act({ type: 'editCreature', id, set: { bonuses } });
  const keep = (): Promise<boolean> => {
    const { value } = draft;
    // A roll finds its bonus by name, so a second of the same name takes the first one's place.
    const isSame = (one: NamedBonus): boolean =>
      one.save === value.save && one.name.toLowerCase() === value.name.toLowerCase();
    const placed = at === undefined ? [...all, value] : all.map((one, index) => (index === at ? value : one));
    return put(placed.filter((one) => one === value || !isSame(one)));
  };
  const remove = (): void => {
    closeSheet();
    void put(all.filter((_, index) => index !== at));
  };
  return (
    <Form onSubmit={async () => (await keep()) && closeSheet()} onClose={() => saveOnClose(keep)}>
      <div class="pair">
        <TextField
          first
          label="Name"
          placeholder="Stealth"
          value={name}
          schema={NameSchema}
          onCommit={fieldSetter(draft, 'name')}
        />
        <NumberField label="Bonus" value={bonus} schema={BonusSchema} onCommit={fieldSetter(draft, 'bonus')} />
      </div>
      <Toggle label="It is a save" value={save} onChange={fieldSetter(draft, 'save')} />
      <div class="pair">
        {at !== undefined && (
          <button type="button" class="button" data-discard onClick={remove}>
            Remove
          </button>
        )}
        <Primary inSheet>{at === undefined ? 'Add' : 'Save'}</Primary>
      </div>
    </Form>
  );
}

export function openNewBonus(id: Id): void {
  openSheet('Add a bonus', <BonusForm id={id} />);
}

function AddBonus({ id }: { id: Id }): JSX.Element {
  return <Add what="a bonus" onClick={() => openNewBonus(id)} />;
}

/** "Reflex save" */
export function bonusName({ name, save }: NamedBonus): string {
  return save ? `${name} save` : name;
}

/** The bonuses that have been added to a sheet, each to be changed. */
export function NamedBonuses({ creature: { id, bonuses = [] } }: { creature: Creature }): JSX.Element {
  return (
    <Section title="Other bonuses" aside={<AddBonus id={id} />}>
      {bonuses.length > 0 && (
        <div class="list">
          {bonuses.map((one, at) => (
            <Row
              key={bonusName(one)}
              title={bonusName(one)}
              value={signed(one.bonus)}
              onClick={() => openSheet(bonusName(one), <BonusForm id={id} at={at} />)}
            />
          ))}
        </div>
      )}
    </Section>
  );
}

/** Every bonus that the sheet knows, each to be rolled. */
export function BonusRolls({ creature }: { creature: Creature }): JSX.Element {
  const rolls: { label: string; bonus: number; skill: Skill; name?: string }[] = [
    ...BONUSES.filter((skill) => !isBlank(creature, skill)).map((skill) => ({
      label: bonusLabel(campaign.value, skill),
      bonus: creature[skill],
      skill,
    })),
    ...(creature.bonuses ?? []).map((one) => ({
      ...one,
      label: bonusName(one),
      skill: one.save ? ('otherSave' as const) : ('otherCheck' as const),
    })),
  ];
  return (
    <Section title="Bonuses to roll" aside={<AddBonus id={creature.id} />}>
      <div class="buttons">
        {rolls.map(({ label, bonus, skill, name }) => (
          <button
            key={label}
            type="button"
            class="button"
            onClick={() => playToRoll({ type: 'callCheck', who: [creature.id], skill, name })}
          >
            {label} {signed(bonus)}
          </button>
        ))}
      </div>
    </Section>
  );
}
