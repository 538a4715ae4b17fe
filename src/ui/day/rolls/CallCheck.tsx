import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign, rules } from '../../../app/session';
import { keyHere } from '../../../model/map/mapLayers';
import { isAnimal } from '../../../model/party/creature';
import type { Skill } from '../../../model/party/due';
import { DcSchema } from '../../../model/party/due';
import type { Id } from '../../../model/values';
import { NameSchema, toggled } from '../../../model/values';
import { characters, present } from '../../../rules/sheets/members';
import { playToday } from '../../kit/act';
import { Chips } from '../../kit/choices';
import { Form, NumberField, TextField } from '../../kit/fields';
import { Primary } from '../../kit/Primary';
import { fieldSetter, setter } from '../../kit/setter';

const NAMED = {
  otherCheck: ['Stealth', 'Athletics', 'Insight', 'Persuasion'],
  otherSave: ['Dexterity', 'Wisdom', 'Reflex', 'Will'],
};

/** The last call, since the next is often like it. */
const last = signal<{ skill: Skill; name: string; dc: number }>({ skill: 'perception', name: '', dc: 15 });

export function CallCheck({ sought }: { sought?: number }): JSX.Element {
  const who = useSignal(characters(campaign.value).map(({ id }) => id));
  const { skill, name, dc } = last.value;
  const skills = [
    ['perception', 'Perception'],
    ['survival', 'Survival'],
    ['save', `${rules.value.sheet.save} save`],
    ['otherCheck', 'Another check'],
    ['otherSave', 'Another save'],
  ] as const;
  const everyone = [...characters(campaign.value), ...present(campaign.value).filter(isAnimal)];
  return (
    <Form onSubmit={() => playToday({ type: 'callCheck', who: who.value, sought, ...last.value })}>
      {sought !== undefined && <p>To notice: {keyHere(campaign.value)?.features?.[sought]?.name}</p>}
      <Chips label="Roll" options={skills} value={skill} onPick={fieldSetter(last, 'skill')} />
      {(skill === 'otherCheck' || skill === 'otherSave') && (
        <>
          <Chips
            bare
            label="Usual ones"
            options={NAMED[skill].map((one) => [one, one] as const)}
            value={name}
            onPick={fieldSetter(last, 'name')}
          />
          <TextField label="Which" value={name} schema={NameSchema} onCommit={fieldSetter(last, 'name')} />
        </>
      )}
      <Chips<Id>
        label="Who"
        options={everyone.map((one) => [one.id, one.name] as const)}
        value={(id) => who.value.includes(id)}
        onPick={(id) => setter(who)(toggled(who.value, id))}
      />
      <NumberField label="DC" value={dc} schema={DcSchema} onCommit={fieldSetter(last, 'dc')} />
      <Primary inSheet>Call for the roll</Primary>
    </Form>
  );
}
