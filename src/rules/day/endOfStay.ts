import type { Party, Stay } from '../../model/party';
import { count } from '../../model/words';
import type { Draft } from '../engine/draft';
import { payBack } from '../supplies/purse';

export function stayName({ kind }: Stay): string {
  return kind === 'skip' ? 'skip' : 'stay';
}

/** A day counts as spent once its night has begun. */
export function daysToGo({ day, phase }: Party, { until }: Stay): number {
  return Math.max(0, until - day - Number(phase === 'resting' || phase === 'account'));
}

/** A stay or a skip is written down when it ends, since only then is its length known. */
export function endStay(draft: Draft, reason?: string): void {
  const { stay, board } = draft.party;
  if (!stay) return;
  const [planned, toGo] = [stay.until - stay.from, daysToGo(draft.party, stay)];
  const days = planned - toGo;
  const cut = days < planned;
  draft.setParty({ stay: null, ...(cut && stay.board && board && { board: Math.max(1, board - toGo) }) });
  const length = `${days > 0 ? count(days, 'day') : 'less than a day'}${cut && !reason ? `, of the ${planned} planned` : ''}`;
  if (stay.kind === 'skip')
    draft.tell({
      topic: 'party',
      text: `Skipped ahead ${length}${reason ? `, and stopped: ${reason}` : ''}.`,
      rules: ['F21'],
      only: 'gm',
    });
  else draft.tell({ topic: 'party', text: `The stay in ${stay.kind} lasted ${length}.`, rules: ['C7'] });
  if (stay.paid && cut) payBack(draft, 'board that was not used', stay.paid * toGo);
}

export function endStayIfOver(draft: Draft): void {
  const { stay, day } = draft.party;
  if (stay && (day >= stay.until || (stay.kind === 'skip' && draft.campaign.settings.scale !== 'world')))
    endStay(draft);
}
