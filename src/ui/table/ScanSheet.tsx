import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { takeSheet } from '../../app/exchange';
import { campaign } from '../../app/session';
import { readCode } from '../../formats/codes';
import type { SheetCode } from '../../model/exchange';
import { capital, count, listed } from '../../model/words';
import { describe } from '../../rules/exchange/describe';
import { type Review, reviewSheet } from '../../rules/exchange/gmSide';
import type { Side } from '../../rules/exchange/merge';
import { hasOwnNumbers } from '../../rules/travel/ownNumbers';
import { Receive } from '../exchange/Receive';
import { undoable } from '../kit/act';
import { Chips } from '../kit/choices';
import { singly } from '../kit/doubleTap';
import { Primary } from '../kit/Primary';
import { closeSheet, openSheet } from '../kit/sheets';
import { toast } from '../kit/toast';

const SIDES = [
  ['mine', 'Yours'],
  ['theirs', 'Theirs'],
  ['both', 'Both'],
] as const;

function claimWords({ claim, name }: Review): string | false {
  if (claim === 'rival')
    return `A new phone claims ${name}, whom another phone has been playing. Accept only if it is that player's.`;
  return claim === 'first' && `This is the first code from this phone. Accepting confirms that it plays ${name}.`;
}

function SheetReview({ code, review }: { code: SheetCode; review: Review }): JSX.Element {
  const chosen = useSignal<Record<string, Side>>({});
  const before = useSignal(campaign.peek()).value;
  const shown = review.proposals.flatMap((proposal) => {
    const said = describe(before, review, proposal);
    return said ? [{ proposal, said }] : [];
  });
  const plain = shown.filter(({ proposal }) => !proposal.conflict);
  const claim = claimWords(review);
  const accept = async (): Promise<void> => {
    const refusal = await takeSheet(code, chosen.value);
    if (refusal) return toast(refusal.objections[0].reason);
    closeSheet();
    undoable(`Accepted ${review.name}'s sheet.`);
  };
  return (
    <>
      {claim && <p class="notice">{claim}</p>}
      {!code.release && hasOwnNumbers(before) && (
        <p class="notice">That phone has an older Wayworn, which follows the printed numbers. Your results stand.</p>
      )}
      {shown.map(
        ({ proposal, said }) =>
          proposal.conflict && (
            <div key={proposal.name} class="card">
              <Chips<Side>
                label={`You both changed ${said.subject}`}
                options={SIDES.filter(([side]) => proposal[side] !== undefined).map(([side, name]) => [
                  side,
                  `${name}: ${said.value(proposal[side])}`,
                ])}
                value={chosen.value[proposal.name] ?? 'mine'}
                onPick={(side) => {
                  chosen.value = { ...chosen.value, [proposal.name]: side };
                }}
              />
            </div>
          ),
      )}
      {plain.length > 0 && (
        <ul class="list">
          {plain.map(({ proposal, said }) => (
            <li key={proposal.name} class="row">
              {capital(said.change(proposal.agreed))}
            </li>
          ))}
        </ul>
      )}
      {shown.length === 0 && <p class="empty">No sheet changes.</p>}
      {review.alreadyHad > 0 && (
        <small>{count(review.alreadyHad, 'event')} that you recorded too will count once, with your result.</small>
      )}
      {Object.keys(review.keys).length > 0 && (
        <small>Your day will skip the meals and rolls that they have already made.</small>
      )}
      {review.leftOut.length > 0 && (
        <p class="notice">Left out, because it is not this player's to change: {listed(review.leftOut)}.</p>
      )}
      <Primary inSheet onClick={() => singly(accept, true)}>
        {claim ? 'Confirm the phone and accept' : 'Accept all'}
      </Primary>
    </>
  );
}

export async function receiveSheet(payload: unknown): Promise<string | null> {
  const code = readCode(payload, 'sheet');
  if (typeof code === 'string') return code;
  const review = reviewSheet(campaign.value, code);
  if (typeof review === 'string') return review;
  openSheet(`From ${review.name}'s phone`, <SheetReview code={code} review={review} />);
  return null;
}

export function ScanSheet(): JSX.Element {
  return <Receive onCode={receiveSheet} />;
}
