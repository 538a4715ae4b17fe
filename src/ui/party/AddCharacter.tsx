import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import * as v from 'valibot';
import { campaign, rules } from '../../app/session';
import { newId } from '../../device/ids';
import { BONUSES, type Creature } from '../../model/party/creature';
import { LIMITS, whole } from '../../model/values';
import { count, listed, names } from '../../model/words';
import { firstPhase, isDuring, phaseNow } from '../../rules/engine/phases';
import { joinAll, readNames } from '../../rules/play/newcomers';
import { bonusesAsked } from '../../rules/sheets/asked';
import { characters } from '../../rules/sheets/members';
import { ANIMAL_PRESETS, newAnimal, newCharacter, provisions, STARTING_DAYS } from '../../rules/sheets/presets';
import { act, actBy, saveOnClose, undoable } from '../kit/act';
import { Chips, Toggle } from '../kit/choices';
import { Form, NumberField, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { fieldSetter, setter } from '../kit/setter';
import { closeSheet } from '../kit/sheets';
import { toast } from '../kit/toast';
import { NewNumberFields, type NewNumbers } from './Figures';

export const MOUNTS = [
  ['', 'None'] as const,
  ...ANIMAL_PRESETS.filter(({ trained }) => trained).map(({ name }) => [name, name] as const),
];

export const DaysSchema = whole('The days', 0, 365);

export function join(creature: Creature, days: number, fed: boolean): Promise<boolean> {
  return act({ type: 'join', creature, items: provisions(rules.value, creature, days), fed });
}

/** Asked only once breakfast is over, since a newcomer would otherwise pay for it on arriving (C4). */
export function ArrivesFed({ fed }: { fed: Signal<boolean> }): JSX.Element | null {
  const now = campaign.value;
  return isDuring(now, 'account') || phaseNow(now) === firstPhase(now) ? null : (
    <Toggle
      label="Arrives fed"
      hint="Otherwise today's supplies come out of the pack"
      value={fed.value}
      onChange={setter(fed)}
    />
  );
}

const MOST_AT_ONCE = 20;

const NamesSchema = v.pipe(
  v.string(),
  v.check((typed) => readNames(typed).length <= MOST_AT_ONCE, `Add at most ${MOST_AT_ONCE} at a time.`),
  v.check(
    (typed) => readNames(typed).every((name) => name.length <= LIMITS.name),
    `A name can be ${LIMITS.name} characters long.`,
  ),
);

function howMany(typed: string): string | null {
  const { length } = readNames(typed);
  return length > 1 ? count(length, 'name') : null;
}

/** Everyone named gets the rest of the form. After a single name it stays open for the next. */
export function AddCharacter(): JSX.Element {
  const sheet = useSignal({ name: '' });
  const numbers = useSignal<NewNumbers>({ level: characters(campaign.value).at(-1)?.level ?? 1 });
  // Perception decides no step of the day, so it can wait for the sheet.
  const bonuses = bonusesAsked(campaign.value).filter((bonus) => bonus !== 'perception');
  const mount = useSignal('');
  const days = useSignal(STARTING_DAYS);
  const fed = useSignal(false);
  const box = useRef<HTMLDivElement>(null);
  // On a player's phone everyone belongs to their character.
  const owner = campaign.value.player.character;
  const add = async (): Promise<boolean> => {
    const named = readNames(sheet.value.name);
    if (named.length === 0) {
      toast('Enter a name.');
      return false;
    }
    const preset = ANIMAL_PRESETS.find(({ name }) => name === mount.value);
    const creatures = named.flatMap((name) => {
      const character = newCharacter(newId(6), name, {
        ...numbers.value,
        blank: BONUSES.filter((bonus) => !(bonus in numbers.value)),
        owner,
      });
      const its = {
        name: `${name.slice(0, LIMITS.name - 12)}'s ${mount.value.toLowerCase()}`,
        owner: owner ?? character.id,
      };
      return preset ? [character, newAnimal(newId(6), preset, its)] : [character];
    });
    if (!(await actBy((draft) => joinAll(draft, creatures, days.value, fed.value)))) return false;
    [sheet.value, numbers.value] = [{ name: '' }, { level: numbers.value.level }];
    return true;
  };
  const submit = async (): Promise<boolean> => {
    const named = readNames(sheet.value.name);
    if (!(await add())) return false;
    if (named.length === 1) box.current?.querySelector('textarea')?.focus();
    else {
      closeSheet();
      undoable(`Added ${listed(named)}.`);
    }
    return true;
  };
  const addLast = (): unknown =>
    sheet.value.name !== '' && saveOnClose(add, `Added ${listed(readNames(sheet.value.name))}.`);
  const { name } = sheet.value;
  const party = characters(campaign.value);
  return (
    <Form onSubmit={submit} onClose={addLast}>
      <div ref={box}>
        <TextField
          first
          label="Names"
          lines={2}
          placeholder="Ada, Bram, Cass and Dov"
          hint="With commas, or one a line. The rest can wait."
          foresee={howMany}
          value={name}
          schema={NamesSchema}
          onCommit={fieldSetter(sheet, 'name')}
        />
      </div>
      <div class="pair">
        <NewNumberFields numbers={numbers} bonuses={bonuses} />
        <NumberField label="Days of supplies" value={days.value} schema={DaysSchema} onCommit={setter(days)} />
      </div>
      <Chips label="Mount" options={MOUNTS} value={mount.value} onPick={setter(mount)} />
      <ArrivesFed fed={fed} />
      <small role="status">{party.length > 0 && `In the party: ${names(party)}.`}</small>
      <div class="pair">
        <button type="button" class="button" onClick={closeSheet}>
          Done
        </button>
        <Primary inSheet>Add</Primary>
      </div>
    </Form>
  );
}
