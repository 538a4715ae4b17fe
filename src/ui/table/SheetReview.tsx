import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { takeSheets } from '../../app/exchange';
import { campaign } from '../../app/session';
import type { Scene } from '../../model/campaign';
import type { SheetCode } from '../../model/exchange/codes';
import { sum } from '../../model/values';
import { capital, count, listed } from '../../model/words';
import { type Description, describe, sinceMarked } from '../../rules/exchange/describe';
import type { Review } from '../../rules/exchange/gmSide';
import type { Side } from '../../rules/exchange/proposals';
import { outcomeOf, type Proposal } from '../../rules/exchange/proposals';
import { undoable } from '../kit/act';
import { Chips } from '../kit/choices';
import { ignoringDoubleTap } from '../kit/doubleTap';
import { Primary } from '../kit/Primary';
import { setter } from '../kit/setter';
import { openSheet } from '../kit/sheets';
import { toast } from '../kit/toast';

function claimWords({ claim, name }: Review): string | false {
  if (claim === 'rival')
    return `This phone claims ${name}, whom another phone has been playing. Accept only if it is that player's.`;
  return claim === 'changes' && `This phone played another character, and asks to play ${name} instead.`;
}

function optionsFor(player: string, proposal: Proposal, { value }: Description): [Side, string][] {
  const { marked, mine, proposed, theirs, both } = proposal;
  if (marked)
    return [
      ['mine', `So it is ${value(proposed)}`],
      ['theirs', `No, it is ${value(theirs)} now`],
    ];
  const options: [Side, string][] = [
    ['mine', `${value(mine)}, as you have it`],
    ['theirs', `${value(theirs)}, going by ${player}`],
  ];
  return both === undefined
    ? options
    : [...options, ['both', typeof both === 'number' ? `${value(both)}, counting both` : 'Keep both']];
}

export interface Scanned {
  code: SheetCode;
  review: Review;
}

interface Props extends Scanned {
  /** The campaign that it was weighed against. */
  before: Scene;
  chosen: Signal<Record<string, Side>>;
}

function OneSheet({ review, before, chosen }: Props): JSX.Element {
  const shown = review.proposals.flatMap((proposal) => {
    const said = describe(before, review.proposals, proposal);
    return said ? [{ proposal, said }] : [];
  });
  const plain = shown.filter(({ proposal }) => !proposal.conflict && !proposal.marked);
  const claim = claimWords(review);
  return (
    <>
      {claim && <p class={review.claim === 'rival' ? 'notice' : ''}>{claim}</p>}
      {review.claim === 'first' && <small>The first code from {review.name}'s phone.</small>}
      {shown.map(({ proposal, said }) => {
        if (!proposal.conflict && !proposal.marked) return null;
        const options = optionsFor(review.name, proposal, said);
        const proposed = options.find(([side]) => outcomeOf(proposal, side) === proposal.proposed)?.[0];
        return (
          <div key={proposal.name} class="card">
            <Chips<Side>
              label={
                proposal.marked
                  ? sinceMarked(before, review.name, proposal, said)
                  : `You both changed ${said.subject}. What is it now?`
              }
              options={options}
              value={chosen.value[proposal.name] ?? proposed ?? 'theirs'}
              onPick={(side) => setter(chosen)({ ...chosen.value, [proposal.name]: side })}
            />
          </div>
        );
      })}
      {plain.length > 0 && (
        <ul class="list">
          {plain.map(({ proposal, said }) => (
            <li key={proposal.name} class="row">
              {capital(said.change(proposal.proposed))}
            </li>
          ))}
        </ul>
      )}
      {shown.length === 0 && <p class="faint">The sheet stays as you have it.</p>}
      {review.leftOut.length > 0 && (
        <p class="notice">Left out, because it is not this player's to change: {listed(review.leftOut)}.</p>
      )}
    </>
  );
}

function SheetReview({ sheets, answer }: { sheets: readonly Scanned[]; answer: () => void }): JSX.Element {
  const chosen = useSignal<Record<string, Side>>({});
  const before = useSignal(campaign.peek()).value;
  const alreadyHad = sum(sheets.map(({ review }) => review.alreadyHad));
  const claims = sheets.filter(({ review }) => claimWords(review)).length;
  const accept = async (): Promise<void> => {
    const refusal = await takeSheets(
      sheets.map(({ code }) => code),
      chosen.value,
    );
    if (refusal) return toast(refusal.objections[0].reason);
    // Their phones have yet to hear that it was accepted.
    answer();
    undoable(
      `Accepted ${listed(sheets.map(({ review }) => `${review.name}'s`))} ${sheets.length > 1 ? 'sheets' : 'sheet'}.`,
    );
  };
  return (
    <>
      {sheets.map((scanned) => (
        <section key={scanned.code.device} class="stack tight">
          {sheets.length > 1 && <h3 dir="auto">{scanned.review.name}</h3>}
          <OneSheet {...scanned} before={before} chosen={chosen} />
        </section>
      ))}
      <small>
        {alreadyHad > 0 && `${count(alreadyHad, 'event')} that you recorded too will count once, with your result. `}
        Your day will not ask again for what they have already rolled.
      </small>
      <Primary inSheet onClick={() => ignoringDoubleTap(accept, true)}>
        {claims > 0 ? `Confirm the ${claims > 1 ? 'phones' : 'phone'} and accept` : 'Accept all'}
      </Primary>
    </>
  );
}

/** `answer` shows the table code in return. */
export function openReview(sheets: readonly Scanned[], answer: () => void): void {
  openSheet(
    sheets.length > 1 ? `From ${sheets.length} phones` : `From ${sheets[0]?.review.name}'s phone`,
    <SheetReview sheets={sheets} answer={answer} />,
  );
}
