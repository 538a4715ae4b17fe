import type { JSX } from 'preact';
import * as v from 'valibot';
import { campaign } from '../../app/session';
import type { Item } from '../../model/party/creature';
import { AmountSchema, type Id } from '../../model/values';
import { amount } from '../../model/words';
import { Chips } from '../kit/choices';
import { NumberField } from '../kit/fields';

// What splitting up and leaving behind both ask.

interface PartsProps {
  label: string;
  parts: readonly (readonly [Id, number])[];
  onCommit: (id: Id) => (part: number) => void;
}

/** How much of each item changes hands. */
export function Parts({ label, parts, onCommit }: PartsProps): JSX.Element | null {
  const { items, creatures, vehicles } = campaign.value;
  if (parts.length === 0) return null;
  return (
    <details>
      <summary>{label}</summary>
      <div class="pair">
        {parts.map(([id, part]) => {
          const { name, owner, unit, amount: held } = items[id] as Item;
          return (
            <NumberField
              key={id}
              decimal
              label={`${(creatures[owner] ?? vehicles[owner])?.name ?? 'Stores'}: ${name}`}
              hint={`of ${amount(held)} ${unit}`}
              value={part}
              schema={v.pipe(AmountSchema, v.maxValue(held, `There is only ${amount(held)}.`))}
              onCommit={onCommit(id)}
            />
          );
        })}
      </div>
    </details>
  );
}

const KEEPS = [
  [false, 'Fed by others'],
  [true, 'Live on what they have'],
] as const;

export function Keep(props: { label: string; value: boolean; onPick: (selfFed: boolean) => void }): JSX.Element {
  return <Chips options={KEEPS} {...props} />;
}
