import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import './site.css';
import { opened } from '../../app/opened';
import { campaign } from '../../app/session';
import { inOrder } from '../../model/campaign';
import { text } from '../../model/values';
import { rollDice } from '../../rules/play/rollDice';
import { act, actBy } from '../kit/act';
import { Select } from '../kit/choices';
import { Form } from '../kit/Form';
import { TextField } from '../kit/fields';
import { GmOnly } from '../kit/GmOnly';
import { setter } from '../kit/setter';

const USUAL = ['d4', 'd6', '2d6', 'd8', 'd10', 'd12', 'd20', 'd100'];
const MOST_RECENT = 6;

export function DiceSheet(): JSX.Element {
  const dice = useSignal('');
  const tables = inOrder(campaign.value.encounterTables);
  const table = useSignal(tables[0]?.id ?? '');
  const roll = (written: string): Promise<boolean> => actBy((draft) => rollDice(draft, written));
  const [last, ...earlier] = (opened.value?.today ?? [])
    .filter(({ meaning }) => meaning?.kind === 'tableRoll')
    .slice(-MOST_RECENT)
    .reverse();
  return (
    <>
      <div class="rolled" role="status">
        <b>{last?.text ?? 'Tap a die'}</b>
        <small>
          {last?.why} <GmOnly />
        </small>
        <small>{earlier.map(({ text }) => text).join(' · ')}</small>
      </div>
      <div class="chips">
        {USUAL.map((one) => (
          <button key={one} type="button" class="chip" onClick={() => roll(one)}>
            {one}
          </button>
        ))}
      </div>
      <Form onSubmit={() => roll(dice.value)}>
        <TextField
          label="Other dice"
          placeholder="3d6+2"
          value={dice.value}
          schema={text(40)}
          onCommit={setter(dice)}
        />
        <button type="submit" class="button">
          Roll these
        </button>
      </Form>
      {tables.length > 0 && (
        <>
          <Select
            label="Table"
            options={tables.map(({ id, name }) => [id, name] as const)}
            value={table.value}
            onPick={setter(table)}
          />
          <button type="button" class="button" onClick={() => act({ type: 'rollOnTable', table: table.value })}>
            Roll on the table
          </button>
        </>
      )}
    </>
  );
}
