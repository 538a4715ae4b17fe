import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { type Accounts, accountsOf } from '../../model/journal/accounts';
import { amount } from '../../model/words';
import { money } from '../../rules/sheets/purse';
import './money.css';
import { daysOfPurse } from '../../app/journal';
import { campaign, opened } from '../../app/session';
import type { Id } from '../../model/values';
import { capital, listed } from '../../model/words';
import { inPurse } from '../../rules/sheets/purse';
import { GmOnly } from '../kit/GmOnly';
import { setter } from '../kit/setter';
import { toast } from '../kit/toast';
import { Whose } from './Whose';

const AT_ONCE = 50;
const MOST_REASONS = 3;

const withSign = (change: number): string => `${change < 0 ? '−' : '+'}${amount(Math.abs(change))}`;
const balance = (held: number): string => (held < 0 ? `${amount(-held)} owed` : `${amount(held)} left`);

function Book({ accounts, holds }: { accounts: Accounts; holds: number }): JSX.Element {
  const shown = useSignal(AT_ONCE);
  const now = campaign.value;
  const { entries, unlisted, received, spent, spentOn } = accounts;
  const figures = [
    ...(unlisted === 0 ? [] : [['Not listed', unlisted] as const]),
    ['In', received],
    ['Out', spent],
    [holds < 0 ? 'Owed' : 'Holds', Math.abs(holds)],
  ] as const;
  const most = spentOn.filter(([reason]) => reason).slice(0, MOST_REASONS);
  return (
    <>
      <dl class="figures">
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{money(now, figure)}</dd>
          </div>
        ))}
      </dl>
      {most.length > 1 && (
        <small>Most went on {listed(most.map(([reason, paid]) => `${reason} (${money(now, paid)})`))}.</small>
      )}
      {entries.length === 0 ? (
        <p class="empty">No payments yet.</p>
      ) : (
        <ul class="list">
          {entries.slice(0, shown.value).map((entry, at) => (
            <li key={entries.length - at} class="row">
              <span class="row-text">
                <span dir="auto">{capital(entry.reason) || 'No reason given'}</span>
                <small>
                  Day {entry.day} {entry.secret && <GmOnly brief />}
                </small>
              </span>
              <span class="entry-sum">
                <b>{withSign(entry.amount)}</b> <small>{balance(entry.left)}</small>
              </span>
            </li>
          ))}
        </ul>
      )}
      {entries.length > shown.value && (
        <button type="button" class="button" onClick={() => setter(shown)(2 * shown.value)}>
          Earlier payments
        </button>
      )}
    </>
  );
}

export function Entries({ first }: { first: Id }): JSX.Element {
  const owner = useSignal(first);
  const read = useSignal<{ accounts: Accounts; holds: number } | null>(null);
  useLayoutEffect(() => {
    const asking = new AbortController();
    const [whose, now] = [owner.value, campaign.value];
    const holds = inPurse(now, whose);
    read.value = null;
    daysOfPurse(whose, asking.signal).then(
      (days) =>
        asking.signal.aborted || setter(read)({ accounts: accountsOf(days, whose, holds, now.player.chapter), holds }),
      (error: Error) => toast(`The journal could not be read: ${error.message}`),
    );
    return () => asking.abort();
  }, [opened.value, owner.value]);
  return (
    <>
      <Whose value={owner.value} onPick={setter(owner)} />
      {read.value ? <Book {...read.value} /> : <p class="faint">Reading the journal…</p>}
    </>
  );
}
