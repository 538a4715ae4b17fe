import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign, isPlayer } from '../../app/session';
import { newId } from '../../device/ids';
import { inOrder } from '../../model/campaign';
import type { Id } from '../../model/values';
import { AmountSchema, DAY, faultIn, NameSchema } from '../../model/values';
import { count, duration } from '../../model/words';
import { DaysAheadSchema, isTold, nextDue } from '../../model/world/countdown';
import { readCountdown, readTimer } from '../../model/world/countdownWords';
import type { Thread } from '../../model/world/thread';
import { shownDay } from '../../rules/day/playerDay';
import { startTimer } from '../../rules/play/siteEdits';
import { turnLength } from '../../rules/travel/sites/site';
import { Opener } from '../day/Step';
import { act, actBy, actUndoably, saveOnClose, undoable } from '../kit/act';
import { Chips, Select, Toggle } from '../kit/choices';
import { Form, NumberField, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { setter } from '../kit/setter';
import { closeSheet } from '../kit/sheets';
import { toast } from '../kit/toast';
import { ThreadCues, ThreadWords } from '../threads/ThreadFields';
import { dateWords, sortOf } from './dates';

const USUAL_DAYS = [1, 3, 7, 14, 30];
const WHOLE_DAYS = 'A countdown counts whole days.';

function when(day: number | null, every: number | null): string {
  if (day === null) return 'No day yet';
  return [`Day ${day}`, dateWords(day), every && `then every ${count(every, 'day')}`].filter(Boolean).join(' · ');
}

export function CountdownSheet({ of }: { of: Partial<Thread> }): JSX.Element {
  const today = shownDay(campaign.value);
  const blank: Thread = { id: newId(), order: 0, name: '', day: null, every: null, knownTo: 'gm', creature: null };
  const draft = useSignal<Thread>({
    ...blank,
    ...of,
    ...(of.id && { day: (of.every ? nextDue(of as Thread, today + 1) : null) ?? of.day }),
  });
  const { id, name, day, every, creature, kind } = draft.value;
  const set = (fields: Partial<Thread>): void => setter(draft)({ ...draft.value, ...fields });
  const read = (typed: string): Pick<Thread, 'name' | 'day' | 'every'> | null => {
    const said = readCountdown(typed, campaign.value.settings.calendar, today);
    if (!said) return null;
    if (faultIn(DaysAheadSchema, said.days)) return { name: typed, day: null, every: null };
    return { name: said.name, day: today + said.days, every: said.repeats ? said.days : null };
  };
  /** What comes once, after less than a day or between two, is a timer. */
  const timerIn = (typed: string): ReturnType<typeof readTimer> => {
    const said = of.id || draft.value.kind || isPlayer.value ? null : readTimer(typed, turnLength(campaign.value));
    return said && said.minutes % DAY !== 0 ? said : null;
  };
  const asTimer = (): ReturnType<typeof readTimer> => (draft.value.day === null ? timerIn(draft.value.name) : null);
  const foresee = (typed: string): string | null => {
    const timer = timerIn(typed);
    if (timer) return `A timer of ${duration(timer.minutes)}`;
    const said = read(typed);
    return said && (said.day === null ? WHOLE_DAYS : when(said.day, said.every));
  };
  const save = async (): Promise<boolean> => {
    const [thread, timer] = [draft.value, asTimer()];
    if (timer)
      return actBy((now) => startTimer(now, { id, name: timer.name, left: timer.minutes, knownTo: thread.knownTo }));
    if (thread.kind || thread.day !== null) return act({ type: 'thread', thread });
    toast(`Not started. ${WHOLE_DAYS} Say in how many.`);
    return false;
  };
  const saved = (): string =>
    draft.value.day === null
      ? `${asTimer() ? 'Timer started' : 'Saved'}: ${draft.value.name}.`
      : `${draft.value.name}: ${when(draft.value.day, draft.value.every)}.`;
  const finish = async (): Promise<boolean> => {
    if (!(await save())) return false;
    closeSheet();
    undoable(saved());
    return true;
  };
  const remove = (): void => {
    closeSheet();
    void actUndoably({ type: 'remove', in: 'countdowns', id }, `Removed ${of.name}.`);
  };
  const days = (day ?? today) - today;
  return (
    <Form about={of.id} onSubmit={finish} onClose={() => saveOnClose(save, saved())}>
      <TextField
        label={kind ? 'Title' : 'What happens'}
        first={!of.id}
        placeholder={kind ? 'Find the miller’s son in 9 days' : 'The curse falls in 18 days'}
        hint="“In 18 days” or “every week” fills in the rest."
        value={name}
        schema={NameSchema}
        foresee={foresee}
        onCommit={(typed) => set(read(typed) ?? { name: typed })}
      />
      {kind && <ThreadWords thread={draft.value} set={set} />}
      <Chips
        bare
        label="Usual days"
        options={USUAL_DAYS.map((some) => [some, `${some} d`] as const)}
        value={days}
        onPick={(some) => set(kind && some === days ? { day: null, every: null } : { day: today + some })}
      />
      <div class="pair">
        <NumberField
          label="In days"
          optional
          placeholder="?"
          hint={when(day, null)}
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
      {(!kind || day !== null) && (
        <Toggle
          label="Repeats"
          value={every !== null}
          onChange={(on) => set({ every: on ? Math.max(1, days) : null })}
        />
      )}
      {!isPlayer.value && (every !== null || draft.value.wage !== undefined) && (
        <NumberField
          label={`Wage, ${campaign.value.settings.coin}`}
          hint="Owed each time, until you pay it"
          optional
          decimal
          step={0}
          value={draft.value.wage ?? null}
          schema={AmountSchema}
          onCommit={(wage) => set({ wage })}
        />
      )}
      {kind && <ThreadCues thread={draft.value} set={set} />}
      {!isPlayer.value && !kind && (
        <Toggle
          label="The players know"
          value={isTold(draft.value)}
          onChange={(on) => set({ knownTo: on ? 'all' : 'gm' })}
        />
      )}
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
        {!kind && !isPlayer.value && <Opener open={() => set({ kind: 'job' })}>More…</Opener>}
        <Primary inSheet>{of.id ? 'Save' : `Start the ${sortOf(draft.value)}`}</Primary>
      </div>
    </Form>
  );
}
