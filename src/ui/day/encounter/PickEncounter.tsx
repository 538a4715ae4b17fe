import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign } from '../../../app/session';
import { inOrder } from '../../../model/campaign';
import { play } from '../../kit/act';
import { Select } from '../../kit/choices';
import { setter } from '../../kit/setter';
import { Choice } from '../Step';

export function PickEncounter({ first }: { first: string | null }): JSX.Element {
  const { encounterTables } = campaign.value;
  const chosen = useSignal(first);
  const table = encounterTables[chosen.value ?? ''] ?? inOrder(encounterTables)[0];
  if (!table) return <p class="empty">There are no encounter tables. Add one in Settings.</p>;
  let reached = 0;
  const rows = table.rows.map((row) => {
    const [low, high] = table.dice ? (row.range ?? [1, 0]) : [reached + 1, reached + row.weight];
    reached += row.weight;
    return { ...row, faces: low > high ? '–' : low === high ? low : `${low}–${high}` };
  });
  return (
    <>
      <Select
        label="Table"
        options={inOrder(encounterTables).map(({ id, name }) => [id, name] as const)}
        value={table.id}
        onPick={setter(chosen)}
      />
      <Choice command={{ type: 'encounter', choice: 'reroll', table: table.id }}>Let the app roll on it</Choice>
      <small>Or pick a row, or roll your own {table.dice ?? `d${reached}`} and tap the row for the total.</small>
      <div class="list">
        {rows.map(({ faces, text, calls }, row) => (
          <button
            key={row}
            type="button"
            class="row"
            onClick={() => play({ type: 'encounter', choice: 'pick', table: table.id, row })}
          >
            <b class="faces">{faces}</b>
            <span class="row-text" dir="auto">
              {text} {calls && <small>Then roll on {encounterTables[calls]?.name}</small>}
            </span>
          </button>
        ))}
      </div>
    </>
  );
}
