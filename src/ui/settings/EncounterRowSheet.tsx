import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import * as v from 'valibot';
import { campaign } from '../../app/session';
import { inOrder } from '../../model/campaign';
import { faultIn, sum } from '../../model/values';
import { readNotation, span } from '../../model/world/notation';
import { type Range, rangeFaults, rangeWarnings } from '../../model/world/ranges';
import { type EncounterRow, EncounterRowSchema, type EncounterTable } from '../../model/world/tables';
import { act, actUndoably } from '../kit/act';
import { type Option, Select } from '../kit/choices';
import { NumberField, TextField } from '../kit/fields';
import { fieldSetter } from '../kit/setter';
import { chance, Editor, editTable, put, RowPlace, withRow } from './controls';

const LIST = 'encounterTables';
const SCHEMAS = EncounterRowSchema.entries;
const [ResultSchema] = SCHEMAS.range.wrapped.items;
const SaysSomething = v.pipe(SCHEMAS.text, v.regex(/\S/, 'Write what is met, or choose another table.'));

/** The first result that no row has, or else one past the last. Null for a table of weights. */
function freeRange({ dice, rows }: EncounterTable): Range | null {
  const notation = readNotation(dice ?? '');
  if (!notation) return null;
  const ranges = rows.map(({ range }) => range);
  const past = 1 + Math.max(span(notation)[1], ...ranges.map((range) => range?.[1] ?? Number.NEGATIVE_INFINITY));
  const free = rangeFaults(notation, ranges).gaps[0]?.[0] ?? past;
  return [free, free];
}

/** Edits the row at an index, or without one adds a row. */
export function EncounterRowSheet({ table, index }: { table: EncounterTable; index?: number }): JSX.Element {
  const first = table.rows[index ?? -1] ?? { text: '', weight: 1, range: null, calls: null };
  const draft = useSignal<EncounterRow>({ ...first, range: first.range ?? freeRange(table) });
  const { text, weight, range, calls } = draft.value;
  const place = useSignal(index ?? table.rows.length);
  const rows = withRow(table.rows, draft.value, index, place.value);
  const called = campaign.value.encounterTables[calls ?? ''];
  const others = inOrder(campaign.value.encounterTables).flatMap(({ id, name }): Option<string | null>[] =>
    id === table.id ? [] : [[id, name]],
  );
  const setRange = (to: Range): unknown => faultIn(SCHEMAS.range, to) ?? fieldSetter(draft, 'range')(to);
  const save = (): Promise<boolean> =>
    act(editTable(LIST, table, (now) => ({ rows: withRow(now.rows, draft.value, index, place.value) })));
  const remove = (): Promise<boolean> =>
    actUndoably(put(LIST, { ...table, rows: table.rows.filter((_, at) => at !== index) }), 'Deleted the row.');
  return (
    <Editor onSave={save} onDelete={index === undefined ? undefined : remove}>
      <TextField
        label="What is met"
        hint="Dice are rolled for you, as in “2d4 wolves”."
        lines={3}
        first={index === undefined}
        value={text}
        schema={called ? SCHEMAS.text : SaysSomething}
        onCommit={fieldSetter(draft, 'text')}
      />
      {table.dice && range ? (
        <div class="field">
          <div class="pair">
            <NumberField
              label="From"
              value={range[0]}
              schema={ResultSchema}
              onCommit={(low) => setRange([low, Math.max(low, range[1])])}
            />
            <NumberField
              label="To"
              value={range[1]}
              schema={ResultSchema}
              onCommit={(high) => setRange([range[0], high])}
            />
          </div>
          <small>{rangeWarnings({ ...table, rows }).join(' ') || `Every result of ${table.dice} has one row.`}</small>
        </div>
      ) : (
        <NumberField
          label="Weight"
          hint={`Chance: ${chance(weight, sum(rows.map((row) => row.weight)))}`}
          value={weight}
          schema={SCHEMAS.weight}
          onCommit={fieldSetter(draft, 'weight')}
        />
      )}
      <Select
        label="Then draw from"
        options={[[null, 'No other table'], ...others]}
        value={called?.id ?? null}
        onPick={fieldSetter(draft, 'calls')}
      />
      <RowPlace place={place} of={rows.length} />
    </Editor>
  );
}
