import type { JSX } from 'preact';
import { shortened } from '../../formats/maps/mapBuilder';
import { type Option, Select } from '../kit/choices';

const MOST_SHOWN = 50;

interface Props<R> {
  columns: readonly { name: string; role: R; sample: string }[];
  roles: readonly Option<R>[];
  /** Shown at once, as when the reading has failed. */
  open?: boolean;
  onPick: (column: number, role: R) => void;
}

/** What each column was taken to hold, for the GM to put right. */
export function ColumnRoles<R>({ columns, roles, open, onPick }: Props<R>): JSX.Element | null {
  const filled = [...columns.entries()].filter(([, { sample }]) => sample).slice(0, MOST_SHOWN);
  if (filled.length === 0) return null;
  return (
    <details class="rule" open={open || undefined}>
      <summary>What each column means</summary>
      <div class="pair columns">
        {filled.map(([at, { name, role, sample }]) => (
          <Select
            key={at}
            label={`${shortened(name, 24)}: “${shortened(sample, 16)}”`}
            options={roles}
            value={role}
            onPick={(picked) => onPick(at, picked)}
          />
        ))}
      </div>
    </details>
  );
}
