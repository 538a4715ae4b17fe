import type { Signal } from '@preact/signals';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { GenericSchema } from 'valibot';
import { campaign, group } from '../../app/session';
import { newId } from '../../device/ids';
import { inOrder } from '../../model/campaign';
import type { Id } from '../../model/values';
import { HOUR, LIMITS, NameSchema, ONE, sum, text, whole } from '../../model/values';
import { amount, count } from '../../model/words';
import type { Calendar, Month, Moon, Season } from '../../model/world/calendar';
import {
  dateOf,
  daysIn,
  IntervalSchema,
  type Leap,
  MonthDaysSchema,
  MoonSchema,
  moonPhase,
  withoutMonth,
  YearSchema,
} from '../../model/world/calendar';
import { replaceCalendar, revise } from '../../rules/play/calendar';
import { CALENDARS, calendarFrom } from '../../rules/world/calendars';
import { Opener } from '../day/Step';
import { Add } from '../kit/Add';
import { act, actBy, actUndoably, edit, undoable } from '../kit/act';
import type { Option } from '../kit/choices';
import { Select, Toggle } from '../kit/choices';
import { NumberField, TextField } from '../kit/fields';
import { Row } from '../kit/Row';
import { Section } from '../kit/Screen';
import { fieldSetter } from '../kit/setter';
import { openSheet } from '../kit/sheets';
import { TimeField } from '../kit/TimeField';
import { monthWords } from '../time/monthWords';
import { Editor, RowPlace, withRow } from './controls';
import { RulePage } from './HouseRules';
import { NameField } from './NameField';

type Part = 'months' | 'moons' | 'seasons';

interface EditProps<P extends Part> {
  part: P;
  index?: number;
  first: Calendar[P][number];
  fields: (draft: Signal<Calendar[P][number]>) => JSX.Element;
}

function EditPart<P extends Part>({ part, index, first, fields }: EditProps<P>): JSX.Element {
  const draft = useSignal(first);
  const rows = (campaign.value.settings.calendar?.[part] ?? []) as Calendar[P][number][];
  const place = useSignal(index ?? rows.length);
  const remove = (): Promise<boolean> =>
    actUndoably(
      revise((calendar) =>
        'id' in first ? withoutMonth(calendar, first.id) : { [part]: rows.filter((_, at) => at !== index) },
      )(campaign.value),
      `Deleted ${first.name}.`,
    );
  return (
    <Editor
      onSave={() => act(revise(() => ({ [part]: withRow(rows, draft.value, index, place.value) })))}
      onDelete={index === undefined ? undefined : remove}
    >
      <NameField of={draft} first={index === undefined} />
      {fields(draft)}
      {part === 'months' && <RowPlace place={place} of={rows.length + Number(index === undefined)} />}
    </Editor>
  );
}

const monthOptions = ({ months }: Calendar): Option<Id>[] => months.map(({ id, name }) => [id, name] as const);

function datesOf({ months }: Calendar, id: Id): GenericSchema<number> {
  const month = months.find((one) => one.id === id);
  return whole('The day of the month', 1, month ? month.days + (month.leap?.days ?? 0) : 1);
}

const INTERVALS = ['Every, years', 'But not every', 'Yet every'];

function leapFields(draft: Signal<Month>): JSX.Element {
  const { leap } = draft.value;
  const change = (set: Partial<Leap>): void => {
    const { leap: old, ...month } = draft.value;
    const next = { days: 1, every: [4], from: 0, ...old, ...set };
    draft.value = next.days > 0 ? { ...month, leap: next } : month;
  };
  const interval = (at: number, years: number): void => {
    const every = draft.value.leap?.every ?? [];
    change({ every: years > 0 ? [...every.slice(0, at), years, ...every.slice(at + 1)] : every.slice(0, at) });
  };
  return (
    <>
      <NumberField
        label="More days in a leap year"
        value={leap?.days ?? 0}
        schema={MonthDaysSchema}
        onCommit={(days) => change({ days })}
      />
      {leap && (
        <div class="pair">
          <NumberField
            label="Counted from year"
            value={leap.from}
            schema={YearSchema}
            onCommit={(from) => change({ from })}
          />
          {INTERVALS.slice(0, leap.every.length + 1).map((label, at) => (
            <NumberField
              key={label}
              label={label}
              hint={at > 0 ? '0 for no exception.' : undefined}
              value={leap.every[at] ?? 0}
              schema={at > 0 ? whole('The years between', 0, 99_999) : IntervalSchema}
              onCommit={(years) => interval(at, years)}
            />
          ))}
        </div>
      )}
    </>
  );
}

function monthFields(draft: Signal<Month>): JSX.Element {
  return (
    <>
      <NumberField
        label="Days"
        value={draft.value.days}
        schema={MonthDaysSchema}
        onCommit={fieldSetter(draft, 'days')}
      />
      <Toggle
        label="Feast days"
        hint="Outside the months and the week"
        value={draft.value.feast}
        onChange={fieldSetter(draft, 'feast')}
      />
      {leapFields(draft)}
    </>
  );
}

function moonFields(draft: Signal<Moon>): JSX.Element {
  const { day } = group.value;
  let ahead = 0;
  while (moonPhase(draft.value, day + ahead) !== 'full') ahead++;
  return (
    <div class="pair">
      <NumberField
        decimal
        label="Cycle, days"
        value={draft.value.cycle}
        schema={MoonSchema.entries.cycle}
        onCommit={fieldSetter(draft, 'cycle')}
      />
      <NumberField
        label="Next full in, days"
        value={ahead}
        schema={whole('The days', 0, 10_000)}
        onCommit={(days) => fieldSetter(draft, 'fullOn')(day + days)}
      />
    </div>
  );
}

function seasonFields(draft: Signal<Season>): JSX.Element {
  const calendar = campaign.value.settings.calendar as Calendar;
  const { month, date, weatherTable, sunrise, sunset } = draft.value;
  const tables = inOrder(campaign.value.weatherTables).map(({ id, name }): Option<Id | null> => [id, name]);
  return (
    <>
      <div class="pair">
        <Select label="Begins in" options={monthOptions(calendar)} value={month} onPick={fieldSetter(draft, 'month')} />
        <NumberField
          label="On day"
          value={date}
          schema={datesOf(calendar, month)}
          onCommit={fieldSetter(draft, 'date')}
        />
        <TimeField label="Sunrise" value={sunrise} onCommit={fieldSetter(draft, 'sunrise')} />
        <TimeField label="Sunset" value={sunset} onCommit={fieldSetter(draft, 'sunset')} />
      </div>
      <Select
        label="Weather"
        options={[[null, "The campaign's own table"], ...tables]}
        value={weatherTable}
        onPick={fieldSetter(draft, 'weatherTable')}
      />
    </>
  );
}

interface ListProps<P extends Part> extends Omit<EditProps<P>, 'index' | 'first'> {
  title: string;
  one: string;
  fresh: () => Calendar[P][number];
  facts: (row: Calendar[P][number]) => string;
}

function Parts<P extends Part>({ title, one, part, fresh, facts, fields }: ListProps<P>): JSX.Element {
  const rows = (campaign.value.settings.calendar?.[part] ?? []) as Calendar[P][number][];
  const open = (first: Calendar[P][number], index?: number): void =>
    openSheet(first.name || `New ${one}`, <EditPart part={part} index={index} first={first} fields={fields} />);
  return (
    <Section title={title} aside={<Add what={`a ${one}`} onClick={() => open(fresh())} />}>
      {rows.length > 0 && (
        <div class="list">
          {rows.map((row, index) => (
            <Row key={index} title={<bdi>{row.name}</bdi>} hint={facts(row)} onClick={() => open(row, index)} />
          ))}
        </div>
      )}
    </Section>
  );
}

function Today({ calendar }: { calendar: Calendar }): JSX.Element {
  const { year, month, date, weekday } = dateOf(calendar, group.value.day);
  const set = (fields: Partial<Calendar['anchor']>): Promise<string | null> =>
    edit(revise(({ anchor }) => ({ anchor: { ...anchor, ...fields } })));
  return (
    <Section title="Today" aside={<small>Day {group.value.day}</small>}>
      <div class="pair">
        <Select
          label="Month"
          options={monthOptions({ ...calendar, months: calendar.months.filter((one) => daysIn(one, year) > 0) })}
          value={month.id}
          onPick={(picked) => set({ month: picked })}
        />
        <NumberField
          label="Day of the month"
          value={date}
          schema={whole('The day of the month', 1, month.days)}
          onCommit={(typed) => set({ date: typed })}
        />
        <NumberField label="Year" value={year} schema={YearSchema} onCommit={(typed) => set({ year: typed })} />
        {weekday !== null && (
          <Select
            label="Weekday"
            options={calendar.weekdays.map((name, at) => [at, name] as const)}
            value={weekday}
            onPick={(picked) => set({ weekday: picked })}
          />
        )}
      </div>
    </Section>
  );
}

async function use(calendar: Calendar | null): Promise<void> {
  if (await actBy((draft) => replaceCalendar(draft, calendar)))
    undoable(calendar ? `Days are now named by ${calendar.name}.` : 'Days are only numbered.');
}

function Shipped(): JSX.Element {
  return (
    <div class="list">
      {CALENDARS.map((shipped) => (
        <Row
          key={shipped.name}
          title={shipped.name}
          hint={`${sum(shipped.months.map(({ days }) => days))} days · ${shipped.weekdays.length} to a week · ${count(shipped.moons.length, 'moon')}`}
          onClick={() => use(calendarFrom(shipped, group.value.day))}
        />
      ))}
    </div>
  );
}

export function CalendarPage(): JSX.Element {
  const { calendar } = campaign.value.settings;
  if (!calendar)
    return (
      <RulePage title="Calendar" cites={['C9']}>
        <p>Days are only numbered. Pick a calendar to start from: everything in it can be changed.</p>
        <Shipped />
      </RulePage>
    );
  const monthName = (id: Id): string =>
    (calendar.months.find((month) => month.id === id) ?? calendar.months[0])?.name ?? '';
  const weekdays = (typed: string): string[] =>
    typed
      .split(/[,;\n]/)
      .map((name) => name.trim())
      .filter(Boolean);
  return (
    <RulePage title="Calendar" cites={['C9']}>
      <Today calendar={calendar} />
      <Parts
        title="Seasons"
        one="season"
        part="seasons"
        fields={seasonFields}
        fresh={() => ({
          name: '',
          month: calendar.months[0]?.id ?? '',
          date: 1,
          weatherTable: null,
          sunrise: 6 * HOUR,
          sunset: 20 * HOUR,
        })}
        facts={({ month, date, weatherTable }) =>
          [`From ${date} ${monthName(month)}`, campaign.value.weatherTables[weatherTable ?? '']?.name]
            .filter(Boolean)
            .join(' · ')
        }
      />
      <Parts
        title="Moons"
        one="moon"
        part="moons"
        fields={moonFields}
        fresh={() => ({ name: '', cycle: 28 * ONE, fullOn: group.value.day })}
        facts={(moon) => `${amount(moon.cycle)} days · ${moonPhase(moon, group.value.day)} today`}
      />
      <Parts
        title="Months and feasts"
        one="month"
        part="months"
        fields={monthFields}
        fresh={() => ({ id: newId(6), name: '', days: 30, feast: false })}
        facts={monthWords}
      />
      <TextField
        label="Weekdays"
        hint="With commas between."
        lines={2}
        value={calendar.weekdays.join(', ')}
        schema={text(LIMITS.row)}
        onCommit={(typed) => edit(revise(() => ({ weekdays: weekdays(typed) })))}
      />
      <TextField
        label="The calendar's name"
        value={calendar.name}
        schema={NameSchema}
        onCommit={(name) => edit(revise(() => ({ name })))}
      />
      <Section title="Start again from">
        <Shipped />
        <Opener open={() => use(null)}>No calendar</Opener>
      </Section>
    </RulePage>
  );
}
