import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { campaign } from '../../app/session';
import { readCode } from '../../formats/codes';
import { isOlder } from '../../model/exchange/codes';
import { count, listed } from '../../model/words';
import { reviewSheet } from '../../rules/exchange/gmSide';
import { Receive } from '../exchange/Receive';
import { Primary } from '../kit/Primary';
import type { Scanned } from './SheetReview';
import { openReview } from './SheetReview';

function read(payload: unknown): Scanned | string {
  const code = readCode(payload, 'sheet');
  if (typeof code === 'string') return code;
  const review = reviewSheet(campaign.value, code);
  return typeof review === 'string' ? review : { code, review };
}

export async function receiveSheet(payload: unknown, answer: () => void): Promise<string | null> {
  const scanned = read(payload);
  if (typeof scanned === 'string') return scanned;
  openReview([scanned], answer);
  return null;
}

/** Stays open while the phones go by. Nothing changes until the review is accepted. */
export function ScanSheet({ answer }: { answer: () => void }): JSX.Element {
  const sheets = useSignal<Scanned[]>([]);
  const gather = async (payload: unknown): Promise<string | null> => {
    const scanned = read(payload);
    if (typeof scanned === 'string') return scanned;
    if (sheets.value.some(({ code }) => isOlder(scanned.code, code)))
      return `That is an older code from ${scanned.review.name}'s phone. The newer one is kept.`;
    sheets.value = [...sheets.value.filter(({ code }) => code.device !== scanned.code.device), scanned];
    navigator.vibrate?.(40);
    return null;
  };
  const { length } = sheets.value;
  return (
    <>
      <Receive many onCode={gather} />
      <p role="status">
        {length > 0 &&
          `Scanned: ${listed(sheets.value.map(({ review }) => review.name))}. Hold up the next phone, or review.`}
      </p>
      {length > 0 && (
        <Primary inSheet onClick={() => openReview(sheets.value, answer)}>
          Review {count(length, 'sheet')}
        </Primary>
      )}
    </>
  );
}
