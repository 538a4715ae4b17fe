import { useSignal } from '@preact/signals';
import { Fragment, type JSX } from 'preact';
import { destination } from '../../app/destination';
import { readCalendars } from '../../formats/calendars/read';
import type { CalendarProgram } from '../../formats/calendars/recognise';
import { groupOf } from '../../model/campaign';
import { sum } from '../../model/values';
import { amount, count, listed } from '../../model/words';
import { longDate, moonPhase } from '../../model/world/calendar';
import { arrivingCalendar, importCalendar, todayIn } from '../../rules/setup/importCalendar';
import { Select, Toggle } from '../kit/choices';
import { setter } from '../kit/setter';
import { monthWords } from '../time/monthWords';
import { Destination } from './Destination';
import { Fault } from './Fault';

interface Props {
  program: CalendarProgram;
  readings: ReturnType<typeof readCalendars>;
}

function CalendarPreview({ program, readings }: Props): JSX.Element | null {
  const picked = useSignal(readings.findIndex((one) => !(one instanceof Error)));
  const keeping = useSignal(true);
  const [scene, reading] = [destination.value?.campaign, readings[picked.value]];
  if (!scene || !reading) return null;
  const choice = readings.length > 1 && (
    <Select
      label="Calendar"
      options={readings.map(
        (one, at) => [at, one instanceof Error ? `Calendar ${at + 1}` : one.calendar.name] as const,
      )}
      value={picked.value}
      onPick={setter(picked)}
    />
  );
  if (reading instanceof Error)
    return (
      <>
        {choice}
        <Fault error={reading} />
      </>
    );
  const [ours, old, { day }] = [todayIn(scene, reading.calendar), scene.settings.calendar, groupOf(scene)];
  const calendar = arrivingCalendar(scene, reading.calendar, keeping.value ? (ours ?? 1) : 1);
  const { name, months, weekdays, moons, seasons } = calendar;
  const feasts = months.filter(({ feast }) => feast).length;
  const parts = [
    [months.length - feasts, 'month'],
    [feasts, 'feast'],
    [weekdays.length, 'weekday'],
    [moons.length, 'moon'],
    [seasons.length, 'season'],
  ] as const;
  const rows = [
    ...months.map((month) => [month.name, monthWords(month)]),
    ...moons.map((moon) => [moon.name, `A moon of ${amount(moon.cycle)} days, ${moonPhase(moon, day)} today`]),
    ...seasons.map((season) => [
      season.name,
      `From ${season.date} ${months.find(({ id }) => id === season.month)?.name}`,
    ]),
  ];
  return (
    <Destination
      label="Import the calendar"
      rule={(draft) => importCalendar(draft, calendar)}
      to={['settings', 'calendar']}
    >
      {choice}
      <p>
        <b>
          <bdi>{name}</bdi>
        </b>
        , from {program}: {count(sum(months.map(({ days }) => days)), 'day')}, with{' '}
        {listed(parts.flatMap(([number, what]) => (number > 0 ? count(number, what) : [])))}. Today is{' '}
        <bdi>{longDate(calendar, day)}</bdi>.
      </p>
      {ours !== null && ours !== 1 && (
        <Toggle
          label="Keep the campaign's date"
          hint={`The file's is ${longDate(reading.calendar, 1)}.`}
          value={keeping.value}
          onChange={setter(keeping)}
        />
      )}
      {old && (
        <p>
          This replaces <bdi>{old.name}</bdi> and your changes to it. Days that have been played keep their dates.
        </p>
      )}
      {reading.leftOut.length > 0 && (
        <div class="notice stack tight">
          <b>Left out</b>
          {reading.leftOut.map((words) => (
            <p key={words}>{words}</p>
          ))}
        </div>
      )}
      <dl class="importable">
        {rows.map(([title, facts], at) => (
          <Fragment key={at}>
            <dt>
              <bdi>{title}</bdi>
            </dt>
            <dd>{facts}</dd>
          </Fragment>
        ))}
      </dl>
    </Destination>
  );
}

export function previewCalendar(text: string, program: CalendarProgram): JSX.Element {
  return <CalendarPreview program={program} readings={readCalendars(text, program)} />;
}
