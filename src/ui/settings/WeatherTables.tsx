import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { link } from '../../app/route';
import { campaign } from '../../app/session';
import { inOrder } from '../../model/campaign';
import { BonusSchema, EDGES, sum, toggled } from '../../model/values';
import { capital, count } from '../../model/words';
import { type WeatherRow, WeatherRowSchema, type WeatherTable } from '../../model/world/tables';
import { MILD, rollingOn, weatherEffects, weatherTable } from '../../rules/day/weather';
import { act, actUndoably } from '../kit/act';
import { Chips, Select, Toggle } from '../kit/choices';
import { NumberField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { Row } from '../kit/Row';
import { Screen, Section } from '../kit/Screen';
import { fieldSetter } from '../kit/setter';
import { openSheet } from '../kit/sheets';
import {
  chance,
  choose,
  Editor,
  editTable,
  MissingTable,
  openNewTable,
  put,
  RowPlace,
  TableUpkeep,
  tableLink,
  withRow,
} from './controls';
import { NameField } from './NameField';
import { TableFiles } from './TableFiles';

const LIST = 'weatherTables';

function weightOf(rows: readonly WeatherRow[]): number {
  return sum(rows.map(({ weight }) => weight));
}

function RowSheet({ table, index }: { table: WeatherTable; index?: number }): JSX.Element {
  const draft = useSignal<WeatherRow>(table.rows[index ?? -1] ?? { ...MILD, name: '', weight: 1 });
  const row = draft.value;
  const place = useSignal(index ?? table.rows.length);
  const rows = withRow(table.rows, row, index);
  const save = (): Promise<boolean> =>
    act(editTable(LIST, table, (now) => ({ rows: withRow(now.rows, draft.value, index, place.value) })));
  const remove = (): Promise<boolean> =>
    actUndoably(put(LIST, { ...table, rows: table.rows.filter((_, at) => at !== index) }), 'Deleted the row.');
  return (
    <Editor onSave={save} onDelete={index === undefined ? undefined : remove}>
      <NameField of={draft} first={index === undefined} />
      <div class="pair">
        <NumberField
          label="Weight"
          hint={`Chance: ${chance(row.weight, weightOf(rows))}`}
          value={row.weight}
          schema={WeatherRowSchema.entries.weight}
          onCommit={fieldSetter(draft, 'weight')}
        />
        <NumberField
          label="Navigation modifier"
          value={row.modifier}
          schema={BonusSchema}
          onCommit={fieldSetter(draft, 'modifier')}
        />
      </div>
      <Chips
        label="Navigation Checks have"
        options={EDGES.map((edge) => [edge, edge === 'none' ? 'Neither' : capital(edge)] as const)}
        value={row.edge}
        onPick={fieldSetter(draft, 'edge')}
      />
      <Toggle
        label="Extreme heat or cold"
        hint="Raises the day's need for supplies."
        value={row.extreme}
        onChange={fieldSetter(draft, 'extreme')}
      />
      {Boolean(campaign.value.settings.procedure?.weather.length) && (
        <Chips
          label="The rules count it as"
          options={campaign.value.settings.procedure?.weather.map(({ id, name }) => [id, name] as const) ?? []}
          value={(id) => row.words?.includes(id) === true}
          onPick={(id) => fieldSetter(draft, 'words')(toggled(row.words ?? [], id))}
        />
      )}
      <RowPlace place={place} of={rows.length} />
    </Editor>
  );
}

function OneTable({ table }: { table: WeatherTable }): JSX.Element {
  const all = weightOf(table.rows);
  const add = (): void => openSheet('New weather', <RowSheet table={table} />);
  return (
    <Screen title={table.name} back={tableLink(LIST)} primary={<Primary onClick={add}>Add a row</Primary>}>
      {table === weatherTable(campaign.value) ? (
        <p class="faint">The current table{all > 1 && `, rolled each morning on a d${all}`}.</p>
      ) : (
        <button type="button" class="button" onClick={() => choose(rollingOn(campaign.value, table.id))}>
          Make this the current table
        </button>
      )}
      {all === 0 && <p class="empty">With nothing to roll, every day is mild. Add a row for each kind of weather.</p>}
      {table.rows.length > 0 && (
        <div class="list">
          {table.rows.map((row, index) => (
            <Row
              key={index}
              icon={<span class="result">×{row.weight}</span>}
              title={row.name}
              hint={capital(weatherEffects(row, true).join(' · '))}
              value={chance(row.weight, all)}
              onClick={() => openSheet(row.name, <RowSheet table={table} index={index} />)}
            />
          ))}
        </div>
      )}
      <Section title="This table">
        <TableUpkeep list={LIST} table={table} />
      </Section>
    </Screen>
  );
}

export function WeatherTables({ id }: { id?: string }): JSX.Element {
  const tables = inOrder(campaign.value.weatherTables);
  if (id) {
    const table = tables.find((other) => encodeURIComponent(other.id) === id);
    return table ? <OneTable table={table} /> : <MissingTable list={LIST} />;
  }
  const current = weatherTable(campaign.value);
  const add = (): void => openNewTable(LIST, { id: '', order: 0, name: '', rows: [] });
  return (
    <Screen title="Weather tables" back={link('settings')} primary={<Primary onClick={add}>Add a table</Primary>}>
      <TableFiles list={LIST} />
      {current ? (
        <>
          <Select
            label="Rolled each morning"
            options={tables.map((table) => [table.id, table.name] as const)}
            value={current.id}
            onPick={(picked) => choose(rollingOn(campaign.value, picked))}
          />
          <div class="list">
            {tables.map((table) => (
              <Row
                key={table.id}
                to={tableLink(LIST, table.id)}
                title={table.name}
                hint={count(table.rows.length, 'row')}
                value={table === current ? <span class="tag house">Current</span> : undefined}
              />
            ))}
          </div>
        </>
      ) : (
        <p class="empty">Without a table, every day is mild. Add one for your climate and season.</p>
      )}
    </Screen>
  );
}
