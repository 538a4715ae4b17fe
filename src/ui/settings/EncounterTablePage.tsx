import { useSignal } from '@preact/signals';
import { Dices } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { campaign } from '../../app/session';
import { newId } from '../../device/ids';
import { inOrder } from '../../model/campaign';
import { sum } from '../../model/values';
import { readNotation } from '../../model/world/notation';
import { asDice, asWeights, rangeWarnings, rangeWords, shares, spread } from '../../model/world/ranges';
import { DiceSchema, type EncounterTable } from '../../model/world/tables';
import { seededDice } from '../../rules/engine/dice';
import { isDetailTable } from '../../rules/world/details';
import { draw } from '../../rules/world/encounterTables';
import { act, edit } from '../kit/act';
import { Chips, Select, Toggle } from '../kit/choices';
import { TextField } from '../kit/fields';
import { Primary } from '../kit/Primary';
import { Row } from '../kit/Row';
import { Screen, Section } from '../kit/Screen';
import { openSheet } from '../kit/sheets';
import { chance, choose, editTable, places, TableUpkeep, TIMES, tableLink } from './controls';
import { EncounterRowSheet } from './EncounterRowSheet';

const LIST = 'encounterTables';

/** It has dice of its own, so it gives away none of the campaign's. */
function Trial({ table }: { table: EncounterTable }): JSX.Element {
  const seed = useSignal(newId());
  const dice = seededDice(seed.value);
  let rolled = 0;
  const { text, why } = draw(campaign.value, table, (sides) => dice('trial', sides, rolled++));
  return (
    <>
      <div class="card stack tight trial" aria-live="polite">
        <p class="lead" dir="auto">
          {text}
        </p>
        <small>{why}</small>
      </div>
      <small>Only a trial: nothing is written in the journal.</small>
      <Primary
        inSheet
        onClick={() => {
          seed.value = newId();
        }}
      >
        Draw again
      </Primary>
    </>
  );
}

function spreadEvenly({ dice, rows }: EncounterTable): Partial<EncounterTable> {
  const notation = readNotation(dice ?? '');
  return notation
    ? {
        rows: spread(
          rows.map((row) => ({ ...row, weight: 1 })),
          notation,
        ),
      }
    : {};
}

function WhereUsed({ table }: { table: EncounterTable }): JSX.Element {
  const { settings, encounterTables } = campaign.value;
  const known = places(campaign.value);
  const terrain = known.find(([place]) => place === table.terrain)?.[0] ?? null;
  const rival = inOrder(encounterTables).findLast(
    (other) =>
      other.terrain === terrain &&
      other.order > table.order &&
      (other.time === table.time || [other.time, table.time].includes('any')),
  );
  const change = (set: Partial<EncounterTable>): Promise<boolean> => act(editTable(LIST, table, () => set));
  return (
    <Section title="Where it is used">
      <Select
        label="Terrain"
        options={[[null, 'None in particular'], ...known]}
        value={terrain}
        onPick={(picked) => change({ terrain: picked })}
      />
      {terrain && (
        <Chips
          label="Time"
          hint={rival && `Where both fit, the newer “${rival.name}” is used instead.`}
          options={TIMES}
          value={table.time}
          onPick={(time) => change({ time })}
        />
      )}
      <Toggle
        label="The current table"
        hint="While on, it is used in every terrain."
        value={settings.encounterTable === table.id}
        onChange={(on) => choose({ encounterTable: on ? table.id : null })}
      />
    </Section>
  );
}

export function EncounterTablePage({ table }: { table: EncounterTable }): JSX.Element {
  const { dice, rows } = table;
  const parts = useMemo(() => shares(table), [table]);
  const all = sum(parts);
  const warnings = rows.length > 0 ? rangeWarnings(table) : [];
  const drawBy = (byDice: boolean): Promise<boolean> =>
    act(editTable(LIST, table, (now) => (byDice === (now.dice !== null) ? {} : byDice ? asDice(now) : asWeights(now))));
  const primary = (
    <>
      <button
        type="button"
        class="button"
        disabled={all === 0}
        onClick={() => openSheet(table.name, <Trial table={table} />)}
      >
        <Dices size={18} /> Try it
      </button>
      <Primary onClick={() => openSheet('New row', <EncounterRowSheet table={table} />)}>Add a row</Primary>
    </>
  );
  return (
    <Screen title={table.name} back={tableLink(LIST)} primary={primary}>
      <div class="pair">
        <Chips
          label="Drawn by"
          options={[
            [true, 'Dice'],
            [false, 'Weights'],
          ]}
          value={dice !== null}
          onPick={drawBy}
        />
        {dice !== null && (
          <TextField
            label="Dice"
            value={dice}
            schema={DiceSchema}
            onCommit={(typed) => edit(editTable(LIST, table, () => ({ dice: typed })))}
          />
        )}
      </div>
      {warnings.length > 0 && (
        <div class="notice stack tight">
          {warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
          <button type="button" class="button" onClick={() => act(editTable(LIST, table, spreadEvenly))}>
            Spread the rows over {dice}
          </button>
        </div>
      )}
      {rows.length === 0 ? (
        <p class="empty">Add a row for each thing that the party might meet.</p>
      ) : (
        <div class="list prose">
          {rows.map(({ text, weight, range, calls }, index) => {
            const called = campaign.value.encounterTables[calls ?? ''];
            return (
              <Row
                key={index}
                icon={<span class="result">{dice === null ? `×${weight}` : range ? rangeWords(range) : '–'}</span>}
                title={text}
                hint={calls && (called ? `↳ ${called.name}` : 'Leads to a deleted table')}
                value={chance(parts[index] ?? 0, all)}
                onClick={() => openSheet('Edit the row', <EncounterRowSheet table={table} index={index} />)}
              />
            );
          })}
        </div>
      )}
      {!isDetailTable(table.id) && <WhereUsed table={table} />}
      <Section title="This table">
        <TableUpkeep list={LIST} table={table} />
      </Section>
    </Screen>
  );
}
