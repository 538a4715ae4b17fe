import { TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { slice } from '../../app/slices';
import { SUPPLIES } from '../../model/party/creature';
import { capital } from '../../model/words';
import { daysLeft, mildDays } from '../../rules/sheets/stock';
import { openSupplies } from '../day/sheets';

const supplies = slice((now) =>
  SUPPLIES.flatMap((supply) => {
    const days = daysLeft(now, supply);
    return days === null ? [] : [{ supply, low: days <= 1, words: mildDays(now, days) }];
  }),
);

export function DaysLeft(): JSX.Element {
  const left = supplies.value;
  return (
    <button type="button" class="days-left" onClick={openSupplies}>
      {left.length === 0 && <span>Nobody needs supplies</span>}
      {left.map(({ supply, low, words }) => (
        <span key={supply} class={low ? 'pill low' : 'pill'}>
          {low && <TriangleAlert size={14} aria-label="Low" />}
          {capital(supply)} <b>{words}</b>{' '}
        </span>
      ))}
    </button>
  );
}
