import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import { newId } from '../../device/ids';
import { type Creature, OWN_NUMBER, type OwnNumber, OwnNumberSchema, trackOn } from '../../model/party/creature';
import { type Id, LIMITS, NameSchema, whole } from '../../model/values';
import { act, actUndoably, edit, saveOnClose } from '../kit/act';
import { Chips } from '../kit/choices';
import { Form } from '../kit/Form';
import { NumberField, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { fieldSetter, setter } from '../kit/setter';
import { closeSheet, openSheet } from '../kit/sheets';

const RESTS = [
  ['all', 'All of it'],
  ['some', 'Some'],
  ['none', 'Nothing'],
] as const;

function NumberForm({ id, first }: { id: Id; first?: OwnNumber }): JSX.Element {
  const draft = useSignal<OwnNumber>(first ?? { id: OWN_NUMBER + newId(6), name: '', maximum: 1, restores: 'all' });
  /** Until a value is typed, a new number is full and an old one keeps what it has. */
  const typed = useSignal<number | null>(null);
  const creature = campaign.value.creatures[id];
  const { name, maximum, restores } = draft.value;
  const all = creature?.numbers ?? [];
  const valueNow = (): number =>
    Math.min(
      draft.value.maximum,
      typed.value ?? (first && creature ? trackOn(creature, first.id) : draft.value.maximum),
    );
  const keep = (): Promise<boolean> => {
    const number = draft.value;
    const numbers = first ? all.map((one) => (one.id === number.id ? number : one)) : [...all, number];
    return act({ type: 'editCreature', id, set: { numbers, tracks: { [number.id]: valueNow() } } });
  };
  const remove = (): void => {
    closeSheet();
    const numbers = all.filter((one) => one.id !== first?.id);
    void actUndoably({ type: 'editCreature', id, set: { numbers } }, `Removed ${first?.name}.`);
  };
  return (
    <Form onSubmit={async () => (await keep()) && closeSheet()} onClose={() => saveOnClose(keep)}>
      <TextField
        first={!first}
        label="Name"
        placeholder="Hit points"
        value={name}
        schema={NameSchema}
        onCommit={fieldSetter(draft, 'name')}
      />
      <div class="pair">
        <NumberField
          label="Maximum"
          value={maximum}
          schema={OwnNumberSchema.entries.maximum}
          onCommit={fieldSetter(draft, 'maximum')}
        />
        <NumberField label="Now" value={valueNow()} schema={whole('It', 0, maximum)} onCommit={setter(typed)} />
      </div>
      <Chips
        label="A long rest gives back"
        options={RESTS}
        value={restores === 'all' ? 'all' : restores > 0 ? 'some' : 'none'}
        onPick={(rest) => fieldSetter(draft, 'restores')(({ all: 'all', some: 1, none: 0 } as const)[rest])}
      />
      {restores !== 'all' && restores > 0 && (
        <NumberField
          label="How many"
          value={restores}
          schema={whole('It', 1, LIMITS.ownNumber)}
          onCommit={fieldSetter(draft, 'restores')}
        />
      )}
      <div class="pair">
        {first && (
          <button type="button" class="button" data-discard onClick={remove}>
            Remove
          </button>
        )}
        <Primary inSheet>{first ? 'Save' : 'Add'}</Primary>
      </div>
    </Form>
  );
}

export function openNumber(id: Id, number?: OwnNumber): void {
  openSheet(number?.name ?? 'Add a number', <NumberForm id={id} first={number} />);
}

function restWords({ restores }: OwnNumber): string {
  return restores === 'all' ? ' · a rest fills it' : restores > 0 ? ` · ${restores} a rest` : '';
}

/** Hit points, spell slots and the like. They are drawn as things in hand, not as harm. */
export function OwnNumbers({ creature }: { creature: Creature }): JSX.Element | null {
  const { id, numbers = [] } = creature;
  return numbers.length === 0 ? null : (
    <ul class="list">
      {numbers.map((number) => (
        <li key={number.id} class="item">
          <button type="button" class="row-text" onClick={() => openNumber(id, number)}>
            <bdi class="row-title">{number.name}</bdi>
            <small>
              of {number.maximum}
              {restWords(number)}
            </small>
          </button>
          <NumberField
            bare
            label={number.name}
            value={trackOn(creature, number.id)}
            schema={whole(number.name, 0, number.maximum)}
            onCommit={(to) => edit({ type: 'editCreature', id, set: { tracks: { [number.id]: to } } })}
          />
        </li>
      ))}
    </ul>
  );
}
