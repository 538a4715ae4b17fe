import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import './site.css';
import { campaign, group } from '../../app/session';
import { newId } from '../../device/ids';
import { groupOf, type Scene } from '../../model/campaign';
import { type Timer, TimerMinutesSchema } from '../../model/party/site';
import { HOUR, NameSchema } from '../../model/values';
import { amount, capital, count, duration, timeOfDay } from '../../model/words';
import { readTimer } from '../../model/world/countdownWords';
import { bedtime, wake } from '../../rules/day/night';
import { dueOf } from '../../rules/engine/dues';
import { changeTimer, fuel, startTimer } from '../../rules/play/siteEdits';
import { encounter } from '../../rules/travel/encounters/encounter';
import { isGuttering, turnLength } from '../../rules/travel/sites/site';
import { endedWords, type TimerDue, timersOf } from '../../rules/travel/sites/timers';
import { Choice, Step } from '../day/Step';
import { actBy } from '../kit/act';
import { Chips, Toggle } from '../kit/choices';
import { Form } from '../kit/Form';
import { NumberField, TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { setter } from '../kit/setter';
import { closeSheet } from '../kit/sheets';

function leftWords(now: Scene, { left }: Timer): string {
  const turns = left / turnLength(now);
  return groupOf(now).site && Number.isInteger(turns) ? count(turns, 'turn') : duration(left);
}

export function TimerList(): JSX.Element {
  const now = campaign.value;
  return (
    <>
      {timersOf(group.value).map((timer) => {
        const { id, name, light, out } = timer;
        const change = (to: 'out' | 'lit' | 'gone', words: string): JSX.Element => (
          <button
            type="button"
            class="button quiet"
            aria-label={`${words}: ${name}`}
            onClick={() => actBy((draft) => changeTimer(draft, id, to))}
          >
            {words}
          </button>
        );
        return (
          <div key={id} class="timer">
            <span>
              <bdi>{name}</bdi>{' '}
              <span class={isGuttering(now, timer) ? 'pill low' : 'pill'}>
                {out ? 'out, ' : isGuttering(now, timer) && 'guttering, '}
                {leftWords(now, timer)} left
              </span>
            </span>
            {light && (out ? change('lit', 'Light') : change('out', 'Put out'))}
            {(!light || out) && change('gone', 'Remove')}
          </div>
        );
      })}
    </>
  );
}

export function TimerSheet(): JSX.Element {
  const [name, length, told] = [useSignal(''), useSignal(1), useSignal(false)];
  const unit = useSignal<'minutes' | 'turns' | 'hours'>(group.value.site ? 'turns' : 'hours');
  const turn = turnLength(campaign.value);
  const named = (typed: string): void => {
    const said = readTimer(typed, turn);
    name.value = said?.name ?? typed;
    if (said) [length.value, unit.value] = [said.minutes, 'minutes'];
  };
  const start = async (): Promise<boolean> => {
    const left = length.value * { minutes: 1, turns: turn, hours: HOUR }[unit.value];
    const saved = await actBy((draft) =>
      startTimer(draft, { id: newId(), name: name.value, left, knownTo: told.value ? 'all' : 'gm' }),
    );
    if (saved) closeSheet();
    return saved;
  };
  return (
    <>
      <TimerList />
      <Form onSubmit={start}>
        <TextField
          label="What happens"
          placeholder="The spell ends in 1 hour"
          value={name.value}
          schema={NameSchema}
          onCommit={named}
        />
        <NumberField label="In" value={length.value} schema={TimerMinutesSchema} onCommit={setter(length)} />
        <Chips
          bare
          label="Counted in"
          options={(['minutes', 'turns', 'hours'] as const).map((one) => [one, capital(one)] as const)}
          value={unit.value}
          onPick={setter(unit)}
        />
        <Toggle label="The players hear when it ends" value={told.value} onChange={setter(told)} />
        <Primary inSheet>Start the timer</Primary>
      </Form>
    </>
  );
}

export function TimerStep({ due: { timer, at } }: { due: TimerDue }): JSX.Element {
  const { light } = timer;
  const now = campaign.value;
  const more = fuel(now).find(({ id }) => id === light?.item);
  return (
    <Step title={endedWords(timer)} note={`at ${timeOfDay(group.value.dawn + at)}`} rules={['C16']}>
      {light?.item && !more && <p>That was the last of them.</p>}
      {light && (more || !light.item) && (
        <button
          type="button"
          class="button"
          onClick={() => actBy((draft) => startTimer(draft, { ...timer, left: light.burns }))}
        >
          Light another{more && ` · ${amount(more.amount)} left`}
        </button>
      )}
      {(dueOf(now, bedtime) || dueOf(now, wake)) && !dueOf(now, encounter) && (
        <Choice command={{ type: 'travelOn' }}>Break off, and travel on</Choice>
      )}
    </Step>
  );
}
