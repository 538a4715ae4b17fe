import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { destination } from '../../app/destination';
import { newId } from '../../device/ids';
import { type Choices, type Reading, type ReadTable, readTables, type TableKind } from '../../formats/tables/read';
import { tableText } from '../../formats/unsupportedFiles';
import { type Campaign, inOrder } from '../../model/campaign';
import { DiceSchema, type EncounterTable } from '../../model/tables';
import { NameSchema, toggled } from '../../model/values';
import { count, listed } from '../../model/words';
import type { Rule } from '../../rules/engine/decide';
import { type Arriving, importTables, placeNamed, tableNamed } from '../../rules/setup/importTables';
import { Chips, Select, Toggle } from '../kit/choices';
import { TextField } from '../kit/fields';
import { fieldSetter, setter } from '../kit/setter';
import { PAGES, places, TIMES } from '../settings/controls';
import { Destination } from './Destination';
import { Fault } from './Fault';
import type { Previewer } from './kinds';
import { TableRows } from './TableRows';

const KINDS = [
  ['encounters', 'Encounters'],
  ['weather', 'Weather'],
] as const;
const MEANINGS = { results: 'Die results', weights: 'Weights', text: 'Part of the text' } as const;
const LISTS = { encounters: 'encounterTables', weather: 'weatherTables' } as const;

type Placing = Partial<Pick<EncounterTable, 'name' | 'terrain' | 'time'>>;

function namesake(campaign: Campaign, { kind, name }: Pick<ReadTable, 'kind' | 'name'>): string | undefined {
  return inOrder<{ id: string; order: number; name: string }>(campaign[LISTS[kind]]).findLast(
    (own) => own.name === name,
  )?.id;
}

/** What the tables name and the campaign does not have. */
function missing(campaign: Campaign, read: readonly ReadTable[], arriving: readonly Arriving[]): string[] {
  const tables = read.filter((table) => table.kind === 'encounters');
  const unknown = (all: (string | null)[], find: (name: string) => string | null): string =>
    listed([...new Set(all)].flatMap((name) => (name && !find(name) ? `“${name}”` : [])).slice(0, 6));
  const terrains = unknown(
    tables.map(({ terrain }) => terrain),
    (name) => placeNamed(campaign, name),
  );
  const called = unknown(
    tables.flatMap(({ rows }) => rows.map(({ calls }) => calls)),
    (name) => tableNamed(campaign, arriving, name),
  );
  return [
    terrains && `This campaign has no terrain called ${terrains}, so that is left out.`,
    called && `This campaign has no table called ${called}, so nothing is drawn from there.`,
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

function Tables({ tables }: { tables: readonly ReadTable[] }): JSX.Element {
  const [only] = tables;
  if (only && tables.length === 1) return <TableRows table={only} />;
  return (
    <div>
      {tables.map((table, at) => (
        <details key={at} class="rule">
          <summary>
            <bdi>{table.name}</bdi> <small>{count(table.rows.length, 'row')}</small>
          </summary>
          <TableRows table={table} />
        </details>
      ))}
    </div>
  );
}

function TablePreview({ text, fileName }: { text: string; fileName: string }): JSX.Element | null {
  const choices = useSignal<Choices>({});
  const placing = useSignal<Placing>({});
  const replacing = useSignal(false);
  const current = useSignal(false);
  const stem = useSignal(newId()).value;
  const outcome = useComputed((): Reading | Error => {
    try {
      return readTables(text, fileName, choices.value);
    } catch (error) {
      return error as Error;
    }
  });
  const reading = outcome.value;
  const campaign = destination.value?.campaign;
  if (!campaign) return null;
  const kindChips = (
    <Chips<TableKind>
      label="A table of"
      options={KINDS}
      value={(kind) => kind === (reading instanceof Error ? choices.value : reading).kind}
      onPick={(kind) => {
        choices.value = { ...(reading instanceof Error ? {} : choices.value), kind };
      }}
    />
  );
  if (reading instanceof Error) {
    // What is too long for weather, or was chosen amiss, can still be read another way.
    const another = Object.keys(choices.value).length > 0 || /weather/.test(reading.message);
    return (
      <>
        <Fault error={reading} />
        {another && kindChips}
      </>
    );
  }

  const { tables, kind, numbers, meanings, columns, used, notes } = reading;
  const single = tables.length === 1;
  const arriving = (): Arriving[] =>
    (outcome.value as Reading).tables.map((read, at) => {
      const own = read.kind === 'encounters' ? { ...read, terrain: placeNamed(campaign, read.terrain) } : read;
      const table = { ...own, ...(single && placing.value) };
      return { ...table, id: (replacing.value && namesake(campaign, table)) || `${stem}${at}` };
    });
  const placed = arriving();
  const first = placed[0] as Arriving;
  const twins = placed.filter((table) => namesake(campaign, table));
  const isCurrent = single && current.value;
  const rule: Rule = (draft) => importTables(arriving(), isCurrent)(draft);
  const warnings = tables.flatMap(({ name, warnings }) =>
    warnings.map((words) => (single ? words : `${name}: ${words}`)),
  );
  const dice = single && tables[0]?.dice;
  return (
    <Destination
      label={single ? `Import ${count(first.rows.length, 'row')}` : `Import ${tables.length} tables`}
      rule={rule}
      to={['settings', PAGES[LISTS[kind]], ...(single ? [encodeURIComponent(first.id)] : [])]}
    >
      <Notices of={[...warnings, ...missing(campaign, tables, placed)]} />
      {notes.length > 0 && <small>{notes.join(' ')}</small>}
      <Tables tables={tables} />
      {kindChips}
      {meanings.length > 1 && (
        <Chips
          label="The numbers are"
          options={meanings.map((meaning) => [meaning, MEANINGS[meaning]] as const)}
          value={numbers}
          onPick={fieldSetter(choices, 'numbers')}
        />
      )}
      {columns.length > 1 && (
        <Chips
          label="Columns in each row's text"
          options={[...new Set(columns)].map((column) => [column, column] as const)}
          value={(column) => used.includes(column)}
          onPick={(column) =>
            toggled(used, column).length > 0 && fieldSetter(choices, 'columns')(toggled(used, column))
          }
        />
      )}
      {single && (
        <div class="pair">
          <TextField
            label="Table name"
            value={first.name}
            schema={NameSchema}
            onCommit={fieldSetter(placing, 'name')}
          />
          {dice && <TextField label="Dice" value={dice} schema={DiceSchema} onCommit={fieldSetter(choices, 'dice')} />}
        </div>
      )}
      {single && first.kind === 'encounters' && (
        <>
          <Select
            label="Terrain"
            options={[[null, 'None: only chosen or called'], ...places(campaign)]}
            value={first.terrain}
            onPick={fieldSetter(placing, 'terrain')}
          />
          {first.terrain && (
            <Chips label="Time" options={TIMES} value={first.time} onPick={fieldSetter(placing, 'time')} />
          )}
        </>
      )}
      {single && (
        <Toggle
          label="Make it the current table"
          hint={kind === 'weather' ? 'It is then rolled each morning.' : 'It is then used in every terrain.'}
          value={isCurrent}
          onChange={setter(current)}
        />
      )}
      {twins.length > 0 && (
        <Toggle
          label={`Replace the campaign's ${twins.length > 1 ? `${twins.length} tables of the same names` : `“${twins[0]?.name}”`}`}
          hint="Otherwise both are kept."
          value={replacing.value}
          onChange={setter(replacing)}
        />
      )}
    </Destination>
  );
}

export const previewTables: Previewer = ({ file, bytes, text }) => (
  <TablePreview text={tableText(bytes, text)} fileName={file.name} />
);
