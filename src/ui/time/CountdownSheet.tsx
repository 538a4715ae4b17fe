import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign, isPlayer, party } from '../../app/session';
import { newId } from '../../device/ids';
import { inOrder } from '../../model/campaign';
import type { Countdown } from '../../model/countdown';
import { DaysAheadSchema, nextDue, readCountdown } from '../../model/countdown';
import type { Id } from '../../model/values';
import { faultIn, NameSchema } from '../../model/values';
import { act, actUndoably, saveOnClose } from '../kit/act';
import { Chips, Select, Toggle } from '../kit/choices';
import { Form, NumberField, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { setter } from '../kit/setter';
import { closeSheet } from '../kit/sheets';
import { dateWords } from './dates';

const USUAL_DAYS = [1, 3, 7, 14, 30];

export function CountdownSheet({ of }: { of: Partial<Countdown> }): JSX.Element {
  const { day: today } = party.value;
  const blank = { id: newId(), order: 0, name: '', day: today + 7, every: null, shared: false, creature: null };
  const draft = useSignal<Countdown>({
    ...blank,
    ...of,
    ...(of.id && { day: nextDue(of as Countdown, today + 1) ?? of.day }),
  });
  const { id, name, day, every, shared, creature } = draft.value;
  const set = (fields: Partial<Countdown>): void => setter(draft)({ ...draft.value, ...fields });
  const rename = (typed: string): void => {
    const said = readCountdown(typed);
    if (said && !faultIn(DaysAheadSchema, said.days))
      set({ name: said.name, day: today + said.days, every: said.repeats ? said.days : null });
    else set({ name: typed });
  };
  const save = (): Promise<boolean> => act({ type: 'countdown', countdown: draft.value });
  const remove = (): void => {
    closeSheet();
    void actUndoably({ type: 'remove', in: 'countdowns', id }, `Removed ${of.name}.`);
  };
  const days = day - today;
  return (
    <Form onSubmit={async () => (await save()) && closeSheet()} onClose={() => saveOnClose(save)}>
      <TextField
        label="What happens"
        first={!of.id}
        placeholder="The curse falls in 18 days"
        hint="“In 18 days” or “every 7” fills in the rest."
        value={name}
        schema={NameSchema}
        onCommit={rename}
      />
      <Chips
        bare
        label="Usual days"
        options={USUAL_DAYS.map((some) => [some, `${some} d`] as const)}
        value={days}
        onPick={(some) => set({ day: today + some })}
      />
      <div class="pair">
        <NumberField
          label="In days"
          optional
          hint={[`Day ${day}`, dateWords(day)].filter(Boolean).join(' · ')}
          value={days > 0 ? days : null}
          schema={DaysAheadSchema}
          onCommit={(some) => set({ day: today + some })}
        />
        {every !== null && (
          <NumberField
            label="Then every"
            value={every}
            schema={DaysAheadSchema}
            onCommit={(some) => set({ every: some })}
          />
        )}
      </div>
      <Toggle label="Repeats" value={every !== null} onChange={(on) => set({ every: on ? Math.max(1, days) : null })} />
      {!isPlayer.value && <Toggle label="The players know" value={shared} onChange={(on) => set({ shared: on })} />}
      <Select<Id | null>
        label="Belongs to"
        options={[[null, 'Nobody'], ...inOrder(campaign.value.creatures).map((one) => [one.id, one.name] as const)]}
        value={creature}
        onPick={(picked) => set({ creature: picked })}
      />
      <div class="buttons">
        {of.id && (
          <button type="button" class="button" data-discard onClick={remove}>
            Remove
          </button>
        )}
        <Primary inSheet>{of.id ? 'Save' : 'Start the countdown'}</Primary>
      </div>
    </Form>
  );
}
