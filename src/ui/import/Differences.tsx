import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { shortened } from '../../formats/maps/mapBuilder';
import type { Difference } from '../../rules/world/differences';
import { setter } from '../kit/setter';

const KINDS = [
  ['new', 'new'],
  ['changed', 'changed'],
  ['gone', 'gone'],
  ['kept', 'kept as you have it'],
] as const;
const PAGE = 50;
const MOST_QUOTED = 300;

export function quoted(parts: readonly string[]): string {
  return parts.map((part) => shortened(part, MOST_QUOTED)).join(' · ');
}

/** A long list, a page at a time. */
export function Paged<T>({ items, row }: { items: readonly T[]; row: (item: T) => JSX.Element }): JSX.Element {
  const shown = useSignal(PAGE);
  return (
    <div class="stack tight">
      {items.slice(0, shown.value).map(row)}
      {items.length > shown.value && (
        <button type="button" class="button quiet" onClick={() => setter(shown)(shown.value + PAGE)}>
          Show more
        </button>
      )}
    </div>
  );
}

function line({ title, removed, added }: Difference): JSX.Element {
  return (
    <p class="difference">
      <b dir="auto">{title}</b> {removed.length > 0 && <del dir="auto">{quoted(removed)}</del>}{' '}
      {added.length > 0 && <ins dir="auto">{quoted(added)}</ins>}
    </p>
  );
}

/** What importing again would do. */
export function Differences({ of }: { of: readonly Difference[] }): JSX.Element {
  return (
    <div>
      {of.every(({ kind }) => kind === 'kept') && <p>Nothing is new, changed or gone.</p>}
      {KINDS.map(([kind, words]) => {
        const some = of.filter((one) => one.kind === kind);
        return (
          some.length > 0 && (
            <details key={kind} class="rule" open={kind !== 'kept' && some.length <= 3}>
              <summary>
                {some.length} {words}
              </summary>
              <Paged items={some} row={line} />
            </details>
          )
        );
      })}
    </div>
  );
}
