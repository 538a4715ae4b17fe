import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ReadTable } from '../../formats/tables/read';
import { sum } from '../../model/values';
import { capital, count } from '../../model/words';
import { rangeWords, shares } from '../../model/world/ranges';
import { weatherEffects } from '../../rules/day/weather';
import { setter } from '../kit/setter';
import { chance } from '../settings/controls';
import '../settings/settings.css';

const ROWS_AT_FIRST = 12;

interface Shown {
  mark: string;
  text: string;
  hint: string | null;
  share: number;
}

function shownRows(table: ReadTable): Shown[] {
  if (table.kind === 'weather') {
    return table.rows.map((row) => ({
      mark: '',
      text: row.name,
      hint: capital(weatherEffects(row, true).join(' · ')),
      share: row.weight,
    }));
  }
  const parts = shares(table);
  return table.rows.map(({ text, weight, range, calls }, at) => ({
    mark: table.dice === null ? `×${weight}` : range ? rangeWords(range) : '–',
    text: text || `↳ ${calls}`,
    hint: text && calls && `↳ ${calls}`,
    share: parts[at] ?? 0,
  }));
}

/** A table's rows as they would be, each with its chance. */
export function TableRows({ table }: { table: ReadTable }): JSX.Element {
  const whole = useSignal(false);
  const rows = useMemo(() => shownRows(table), [table]);
  const all = sum(rows.map(({ share }) => share));
  const shown = whole.value ? rows : rows.slice(0, ROWS_AT_FIRST);
  return (
    <>
      <ol class="list prose" aria-label={`Rows of ${table.name}`}>
        {shown.map(({ mark, text, hint, share }, at) => (
          <li key={at} class="row">
            {mark && <span class="result">{mark}</span>}
            <span class="row-text">
              <span class="row-title" dir="auto">
                {text}
              </span>
              {hint && <small>{hint}</small>}
            </span>
            <span class="row-value">{chance(share, all)}</span>
          </li>
        ))}
      </ol>
      {shown.length < rows.length && (
        <button type="button" class="button quiet" onClick={() => setter(whole)(true)}>
          Show all {count(rows.length, 'row')}
        </button>
      )}
    </>
  );
}
