import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign, rules } from '../../app/session';
import { newId } from '../../device/ids';
import { type Id, NameSchema } from '../../model/values';
import { signed } from '../../model/words';
import { characters } from '../../rules/sheets/members';
import { ANIMAL_PRESETS, HORSE, newAnimal, STARTING_DAYS } from '../../rules/sheets/presets';
import { maximumOf } from '../../rules/sheets/tracks';
import { saveOnClose } from '../kit/act';
import { Chips } from '../kit/choices';
import { Form, NumberField, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { setter } from '../kit/setter';
import { closeSheet } from '../kit/sheets';
import { ArrivesFed, DaysSchema, join } from './AddCharacter';

export function AddAnimal({ of = null }: { of?: Id | null }): JSX.Element {
  const kind = useSignal(HORSE.name);
  const named = useSignal<string | null>(null);
  const owner = useSignal(of);
  const days = useSignal(STARTING_DAYS);
  const fed = useSignal(false);
  const preset = ANIMAL_PRESETS.find(({ name }) => name === kind.value) ?? HORSE;
  const add = (): Promise<boolean> =>
    join(newAnimal(newId(6), preset, { name: named.value ?? preset.name, owner: owner.value }), days.value, fed.value);
  // Looking through the kinds adds nothing. Giving a name does.
  const addNamed = (): unknown => named.value !== null && saveOnClose(add, `Added ${named.value}.`);
  const figures = [
    ...rules.value.tracks.animal.map((track) => track.ownMaximum && `${track.name} ${maximumOf(track, preset)}`),
    rules.value.saves.madeBy.includes('animal') && `save ${signed(preset.save)}`,
  ];
  const facts = [
    figures.filter(Boolean).join(', '),
    `${preset.food} lb and ${preset.water} gal a day`,
    preset.trained ? 'trained for riding' : 'not trained for riding',
  ];
  const owners = characters(campaign.value).map(({ id, name }) => [id, name] as const);
  return (
    <Form onSubmit={async () => (await add()) && closeSheet()} onClose={addNamed}>
      <Chips
        bare
        label="Kind"
        options={ANIMAL_PRESETS.map(({ name }) => [name, name] as const)}
        value={kind.value}
        onPick={setter(kind)}
        hint={facts.filter(Boolean).join(' · ')}
      />
      <div class="pair">
        <TextField label="Name" value={named.value ?? preset.name} schema={NameSchema} onCommit={setter(named)} />
        <NumberField label="Days of supplies" value={days.value} schema={DaysSchema} onCommit={setter(days)} />
      </div>
      {of === null && (
        <Chips<Id | null>
          label="Belongs to"
          options={[[null, 'The party'], ...owners]}
          value={owner.value}
          onPick={setter(owner)}
        />
      )}
      <ArrivesFed fed={fed} />
      <Primary inSheet>Add</Primary>
    </Form>
  );
}
