import type { JSX } from 'preact';
import { link } from '../../app/route';
import { campaign } from '../../app/session';
import { inOrder } from '../../model/campaign';
import { count } from '../../model/words';
import { rangeWarnings } from '../../model/world/ranges';
import type { EncounterTable } from '../../model/world/tables';
import { tableWithId } from '../../rules/world/details';
import { Glyph } from '../kit/Glyph';
import { Primary } from '../kit/Primary';
import { Row } from '../kit/Row';
import { Screen, Section } from '../kit/Screen';
import { MissingTable, openNewTable, places, tableLink } from './controls';
import { EncounterTablePage } from './EncounterTablePage';
import { TableFiles } from './TableFiles';
import { TerrainGlyph } from './Terrains';

const LIST = 'encounterTables';
const BLANK: EncounterTable = { id: '', order: 0, name: '', dice: null, terrain: null, time: 'any', rows: [] };

function TableRow({ table, placed }: { table: EncounterTable; placed?: boolean }): JSX.Element {
  const { id, name, dice, time, rows } = table;
  const hint = [
    placed && (time === 'any' ? 'Day and night' : time === 'day' ? 'Day' : 'Night'),
    count(rows.length, 'row'),
    dice ?? 'weights',
    rows.length > 0 && rangeWarnings(table).length > 0 && 'check its ranges',
  ];
  const current = campaign.value.settings.encounterTable === id;
  return (
    <Row
      to={tableLink(LIST, id)}
      title={name}
      hint={hint.filter(Boolean).join(' · ')}
      value={current ? <span class="tag house">Current</span> : undefined}
    />
  );
}

export function EncounterTables({ id }: { id?: string }): JSX.Element {
  const { encounterTables, terrains, settings } = campaign.value;
  const tables = inOrder(encounterTables);
  if (id) {
    const table = tables.find((other) => encodeURIComponent(other.id) === id) ?? tableWithId(campaign.value, id);
    return table ? <EncounterTablePage table={table} /> : <MissingTable list={LIST} />;
  }
  const known = places(campaign.value);
  const loose = tables.filter((table) => !known.some(([place]) => place === table.terrain));
  const current = encounterTables[settings.encounterTable ?? ''];
  return (
    <Screen
      title="Encounter tables"
      back={link('settings')}
      primary={<Primary onClick={() => openNewTable(LIST, BLANK)}>Add a table</Primary>}
    >
      <TableFiles list={LIST} />
      {tables.length === 0 && <p class="empty">Add a table for encounters to come from.</p>}
      {current && <p class="notice">“{current.name}” is the current table, so it is used in every terrain.</p>}
      {known.map(([place, name]) => {
        const own = tables.filter((table) => table.terrain === place);
        const terrain = terrains[place];
        return (
          own.length > 0 && (
            <Section
              key={place}
              title={name}
              aside={terrain ? <TerrainGlyph terrain={terrain} /> : <Glyph name={place} />}
            >
              <div class="list">
                {own.map((table) => (
                  <TableRow key={table.id} table={table} placed />
                ))}
              </div>
            </Section>
          )
        );
      })}
      {loose.length > 0 && (
        <Section title="Other tables">
          <div class="list">
            {loose.map((table) => (
              <TableRow key={table.id} table={table} />
            ))}
          </div>
        </Section>
      )}
    </Screen>
  );
}
