import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { LIMITS, text as limited } from '../../model/values';
import type { EncounterRow, EncounterTable } from '../../model/world/tables';
import { Opener } from '../day/Step';
import { act } from '../kit/act';
import { Toggle } from '../kit/choices';
import { TextField } from '../kit/fields';
import { setter } from '../kit/setter';

/** Makes a table strike out what is drawn from it, and lists who told which. */
export function WithoutRepeats({ table, teller }: { table: EncounterTable; teller: Signal<string> }): JSX.Element {
  const put = (set: Partial<EncounterTable>): Promise<boolean> =>
    act({ type: 'putListed', in: 'encounterTables', value: { ...table, ...set } });
  const restore = (only: number): EncounterRow[] =>
    table.rows.map((row, at) => {
      const { struck: _day, toldBy: _teller, ...fresh } = row;
      return at === only ? fresh : row;
    });
  return (
    <>
      <Toggle
        label="Without repeats"
        hint="Each result comes up once, as for rumours"
        value={table.once === true}
        onChange={(once) => put({ once })}
      />
      {table.once && (
        <TextField label="Told by" value={teller.value} schema={limited(LIMITS.name)} onCommit={setter(teller)} />
      )}
      {table.once &&
        table.rows.map(
          (row, at) =>
            row.struck && (
              <div key={at} class="card with-button">
                <span class="row-text">
                  <s dir="auto">{row.text}</s>
                  <small>{[`Day ${row.struck}`, row.toldBy].filter(Boolean).join(' · ')}</small>
                </span>
                <Opener open={() => put({ rows: restore(at) })}>Restore</Opener>
              </div>
            ),
        )}
    </>
  );
}
