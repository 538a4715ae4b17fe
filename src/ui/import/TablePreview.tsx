import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { destination } from '../../app/destination';
import { newId } from '../../device/ids';
import { asksForTable } from '../../formats/tables/calls';
import { seasonIn } from '../../formats/tables/occasions';
import { type Choices, linked, type ReadTable, type TableKind } from '../../formats/tables/read';
import type { Sheet } from '../../formats/workbook';
import type { Campaign } from '../../model/campaign';
import { NameSchema } from '../../model/values';
import { count, listed } from '../../model/words';
import { DiceSchema, type EncounterTable } from '../../model/world/tables';
import type { Rule } from '../../rules/play/decide';
import {
  type Arriving,
  importTables,
  keptHeading,
  LISTS,
  landed,
  namesake,
  tableNamed,
  weatherBySeason,
} from '../../rules/setup/importTables';
import { Chips, Select, Toggle } from '../kit/choices';
import { TextField } from '../kit/fields';
import { setter } from '../kit/setter';
import { PAGES, places, TIMES } from '../settings/controls';
import { Destination } from './Destination';
import { Differences } from './Differences';
import { Fault } from './Fault';
import { seasonsFor, terrainsFor, weatherToUse } from './placing';
import { tabledTogether } from './queue';
import { SheetChoices } from './SheetChoices';
import { readSheets } from './sheetReading';
import { TableRows } from './TableRows';

const SHEET_KINDS = [
  ['encounters', 'Encounters'],
  ['weather', 'Weather'],
  ['key', 'Hex key'],
  ['skip', 'Leave out'],
] as const;

type Placing = Partial<Pick<EncounterTable, 'name' | 'terrain' | 'time'>>;
type SheetChoice = Choices & { skip?: boolean };

/** What the tables name and the campaign does not have. */
function missing(campaign: Campaign, read: readonly ReadTable[], arriving: readonly Arriving[]): string[] {
  const some = (all: (string | null | false)[]): string =>
    listed([...new Set(all)].flatMap((name) => (name ? `“${name}”` : [])).slice(0, 6));
  const isPlaced = (table?: Arriving): boolean => table?.kind === 'encounters' && table.terrain !== null;
  const unplaced = some(
    read.map((one, at) => one.kind === 'encounters' && one.terrain && !isPlaced(arriving[at]) && one.name),
  );
  const rows = read.flatMap((table) => (table.kind === 'encounters' ? table.rows : []));
  const called = some(rows.map(({ calls }) => calls && !tableNamed(campaign, arriving, calls) && calls));
  const asking = some(rows.map((row) => asksForTable(row) && row.text));
  const seasonal = read.length > 1 && read.some(({ kind, name }) => kind === 'weather' && seasonIn(name));
  return [
    unplaced && `No terrain is chosen for ${unplaced}. It is used only when you pick it, or a row leads to it.`,
    called && `This campaign has no table called ${called}, so nothing is drawn from there.`,
    asking && `No table was found for ${asking}, which stays as text.`,
    seasonal && !campaign.settings.calendar
      ? 'This campaign has no calendar, so the weather will not follow the seasons. Add one in Settings, and give each season its table.'
      : '',
  ].filter(Boolean);
}

function Notices({ of }: { of: readonly string[] }): JSX.Element | null {
  if (of.length === 0) return null;
  return (
    <div class="notice stack tight">
      {of.map((notice) => (
        <p key={notice}>{notice}</p>
      ))}
    </div>
  );
}

/** When a table will be used, in a few words. */
function useOf(campaign: Campaign, table: Arriving): string {
  if (table.kind === 'weather') return 'weather';
  const place = places(campaign).find(([id]) => id === table.terrain)?.[1];
  return [place ? `for ${place}` : 'no terrain', table.time !== 'any' && `by ${table.time}`].filter(Boolean).join(', ');
}

interface Props {
  sheets: readonly Sheet[];
  /** What the GM has said that all of them are. */
  kind?: TableKind;
  /** What each of several sheets is called. */
  noun?: 'sheet' | 'file';
  /** The GM says that one of several sheets is a hex key. */
  onKey?: (sheet: Sheet) => void;
}

function Tables({ sheets, kind, noun = 'sheet', onKey }: Props): JSX.Element | null {
  const choices = useSignal<Record<number, SheetChoice>>({});
  const placings = useSignal<Record<number, Placing>>({});
  const [bySeason, current] = [useSignal(true), useSignal<number | null | undefined>(undefined)];
  const [replacing, keeping] = [useSignal<boolean | null>(null), useSignal<boolean | null>(null)];
  const stem = useSignal(newId()).value;
  const spared = useSignal(new Set(tabledTogether)).value;
  const readings = useComputed(() => readSheets(sheets, (at) => ({ kind, ...choices.value[at] })));
  const campaign = destination.value?.campaign;
  if (!campaign) return null;

  const tablesNow = (): ReadTable[] =>
    linked(
      readings.value.flatMap((reading, at) =>
        reading instanceof Error || choices.value[at]?.skip ? [] : reading.tables,
      ),
      Object.values(campaign.encounterTables).map(({ name }) => name),
    );
  const arriving = (): Arriving[] => {
    const all = tablesNow();
    const terrains = terrainsFor(campaign, all);
    const taken = new Set(spared);
    return all.map((read, at) => {
      const file = read.kind === 'encounters' ? { ...read, terrain: terrains[at] ?? null } : read;
      const twin = namesake(campaign, { ...file, ...placings.value[at] }, taken);
      const old = twin && (replacing.value ?? twin.isEarlier) ? twin.table : undefined;
      if (old) taken.add(old.id);
      const table = { ...file, ...(old && keptHeading(old, file)), ...placings.value[at] };
      return { ...table, file, id: old?.id ?? `${stem}${at}`, keeping: keeping.value ?? Boolean(old?.imported) };
    });
  };
  const choose = (at: number, set: SheetChoice): void => {
    choices.value = { ...choices.value, [at]: { ...choices.value[at], ...set } };
    // Other tables may now stand where these stood.
    if (sheets.length > 1 || set.roles) [placings.value, current.value] = [{}, undefined];
  };
  const place = (at: number, set: Placing): void => {
    placings.value = { ...placings.value, [at]: { ...placings.value[at], ...set } };
  };
  const several = sheets.length > 1;
  const sheetChoices = sheets.map((sheet, at) => {
    const [reading, chosen = {}] = [readings.value[at], choices.value[at]];
    if (!reading) return null;
    const fields = (
      <SheetChoices key={at} text={sheet.text} reading={reading} choices={chosen} onChoose={(set) => choose(at, set)} />
    );
    if (!several) return fields;
    // Many files' line numbers would mean nothing side by side.
    const own = noun === 'file' && !(reading instanceof Error) ? reading.notes : [];
    return (
      <details key={at} class="rule">
        <summary>
          The {noun} “<bdi>{sheet.name}</bdi>”{own.length > 0 && <small> {count(own.length, 'remark')}</small>}
        </summary>
        <div class="stack">
          {own.length > 0 && <small>{own.join(' ')}</small>}
          <Chips
            bare
            label="What it is"
            options={SHEET_KINDS}
            value={chosen.skip ? 'skip' : ((reading instanceof Error ? chosen : reading).kind ?? 'skip')}
            onPick={(as) =>
              as === 'key' ? onKey?.(sheet) : choose(at, as === 'skip' ? { skip: true } : { kind: as, skip: false })
            }
          />
          {fields}
        </div>
      </details>
    );
  });
  const faults = readings.value.flatMap((reading, at) =>
    choices.value[at]?.skip
      ? []
      : reading instanceof Error
        ? `The ${noun} “${sheets[at]?.name}” is left out. ${reading.message}`
        : reading.unread,
  );
  const [tables, placed] = [tablesNow(), arriving()];
  const [first] = placed;
  if (!first) {
    return (
      <>
        {several ? <Notices of={faults} /> : <Fault error={readings.value[0]} />}
        {sheetChoices}
      </>
    );
  }

  const single = tables.length === 1;
  const again = placed
    .filter(({ kind, id }) => campaign[LISTS[kind]][id])
    .map((table) => ({ table, ...landed(campaign, placed, table) }));
  const twins =
    again.length > 0 ? again.map(({ table }) => table) : placed.filter((table) => namesake(campaign, table, spared));
  const edited = again.filter(({ own }) => own > 0);
  const differences = again.flatMap(({ table, differences }) =>
    differences.map((one) => (single ? one : { ...one, title: `${table.name}: ${one.title}` })),
  );
  const seasons = new Map(
    placed.flatMap((table) => seasonsFor(campaign, table).map((name) => [name, table.id] as const)),
  );
  const unasked = seasons.size > 0 ? null : weatherToUse(campaign, placed);
  const used = (): number | null => (current.value === undefined ? unasked : current.value);
  const rule: Rule = (draft) => {
    const all = arriving();
    const label = importTables(all, all[used() ?? -1])(draft);
    if (bySeason.value) weatherBySeason(draft, seasons);
    return label;
  };
  const warnings = tables.flatMap(({ name, warnings }) =>
    warnings.map((words) => (single ? words : `${name}: ${words}`)),
  );
  const notes = new Set(
    readings.value.flatMap((reading) => (reading instanceof Error || noun === 'file' ? [] : reading.notes)),
  );
  const placeFields = (table: Arriving, at: number): JSX.Element | false =>
    table.kind === 'encounters' && (
      <>
        <Select
          label="Terrain"
          options={[[null, 'None in particular'], ...places(campaign)]}
          value={table.terrain}
          onPick={(terrain) => place(at, { terrain })}
        />
        {table.terrain && (
          <Chips label="Time" options={TIMES} value={table.time} onPick={(time) => place(at, { time })} />
        )}
      </>
    );
  const isPair =
    placed.length === 2 &&
    placed.every((one, at) => one.kind === 'encounters' && !one.terrain && one.time === (at ? 'night' : 'day'));
  const weathers = [...placed.entries()].filter(([, table]) => table.kind === 'weather');
  const dice = single && tables[0]?.dice;
  return (
    <Destination
      label={single ? `Import ${count(first.rows.length, 'row')}` : `Import ${tables.length} tables`}
      rule={rule}
      before={() => arriving().map(({ id }) => tabledTogether.add(id))}
      to={['settings', PAGES[LISTS[first.kind]], ...(single ? [encodeURIComponent(first.id)] : [])]}
    >
      <p>
        <b>{count(tables.length, 'table')}</b>
        {single && `, ${useOf(campaign, first)}`}. {notes.size > 0 && <small>{[...notes].join(' ')}</small>}
      </p>
      <Notices of={[...faults, ...warnings, ...missing(campaign, tables, placed)]} />
      {again.length > 0 && <Differences of={differences} />}
      {twins.length > 0 && (
        <Toggle
          label={`Replace the campaign's ${twins.length > 1 ? `${twins.length} tables of the same names` : `“${twins[0]?.name}”`}`}
          hint="Otherwise both are kept."
          value={again.length > 0}
          onChange={setter(replacing)}
        />
      )}
      {edited.length > 0 && (
        <Toggle
          label={`Keep ${count(
            edited.reduce((sum, { own }) => sum + own, 0),
            'row',
          )} that the file lacks`}
          hint="You may have added them yourself."
          value={edited.some(({ table }) => table.keeping)}
          onChange={setter(keeping)}
        />
      )}
      <div>
        {tables.map((table, at) =>
          single ? (
            <TableRows key={at} table={table} />
          ) : (
            <details key={at} class="rule" open={at === 0}>
              <summary>
                <bdi>{table.name}</bdi>{' '}
                <small>
                  {count(table.rows.length, 'row')} · {useOf(campaign, placed[at] as Arriving)}
                </small>
              </summary>
              <div class="stack">
                <TableRows table={table} />
                {placeFields(placed[at] as Arriving, at)}
              </div>
            </details>
          ),
        )}
      </div>
      {sheetChoices}
      {single && (
        <div class="pair">
          <TextField
            label="Table name"
            value={first.name}
            schema={NameSchema}
            onCommit={(name) => place(0, { name })}
          />
          {dice && !several && (
            <TextField label="Dice" value={dice} schema={DiceSchema} onCommit={(typed) => choose(0, { dice: typed })} />
          )}
        </div>
      )}
      {single && placeFields(first, 0)}
      {seasons.size > 0 && (
        <Toggle
          label={`Use for ${listed([...seasons.keys()])}`}
          hint="The calendar then picks the table."
          value={bySeason.value}
          onChange={setter(bySeason)}
        />
      )}
      {(single || isPair) && (
        <Toggle
          label={single ? 'Make it the current table' : 'Make them the current tables'}
          hint={
            first.kind === 'weather'
              ? 'It is then rolled each morning.'
              : `${single ? 'It is' : 'They are'} then used in every terrain.`
          }
          value={used() === 0}
          onChange={(on) => setter(current)(on ? 0 : null)}
        />
      )}
      {!single && weathers.length > 0 && !(seasons.size > 0 && bySeason.value) && (
        <Select
          label="Rolled each morning"
          options={[[null, 'The same table as now'], ...weathers.map(([at, { name }]) => [at, name] as const)]}
          value={used()}
          onPick={setter(current)}
        />
      )}
    </Destination>
  );
}

export function TablePreview(props: Props): JSX.Element {
  return <Tables key={props.kind} {...props} />;
}
