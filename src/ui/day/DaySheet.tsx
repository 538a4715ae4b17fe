import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { group } from '../../app/session';
import { clock } from '../../model/party/party';
import { DaySchema, PaceSchema } from '../../model/values';
import { act, edit, playToday } from '../kit/act';
import { Toggle } from '../kit/choices';
import { Form, NumberField } from '../kit/fields';
import { setter } from '../kit/setter';
import { TimeField } from '../kit/TimeField';
import { Wind } from './morning/Wind';
import { Opener } from './Step';
import { openWeather } from './sheets';

export function SetDay(): JSX.Element {
  const day = useSignal(group.value.day);
  return (
    <Form onSubmit={() => playToday({ type: 'setDay', day: day.value })}>
      <NumberField
        label="Set the day"
        hint="Starts that day afresh, from its morning."
        value={day.value}
        schema={DaySchema}
        onCommit={setter(day)}
      />
      <button type="submit" class="button">
        Start day {day.value}
      </button>
    </Form>
  );
}

export function DaySheet(): JSX.Element {
  const { pace, slowed, weather } = group.value;
  return (
    <>
      <div class="pair">
        <NumberField
          decimal
          step={0.25}
          label="Today's pace ×"
          hint="0.5 for mud, 2 for magic"
          value={pace}
          schema={PaceSchema}
          onCommit={(to) => edit({ type: 'editDay', set: { pace: to } })}
        />
        <TimeField
          label="The clock"
          hint="Hours awake stay as they are"
          value={clock(group.value)}
          onCommit={(time) => edit({ type: 'setClock', time })}
        />
      </div>
      <Opener picks open={openWeather}>
        Weather: {weather?.name ?? 'not set'}
      </Opener>
      <Wind />
      {slowed && (
        <Toggle
          label="Walking pace only"
          hint="A mount or vehicle was lost today"
          value={slowed}
          onChange={(on) => act({ type: 'editDay', set: { slowed: on } })}
        />
      )}
      <SetDay />
    </>
  );
}
