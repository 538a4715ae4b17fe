import type { Stay } from '../../model/party';
import { count } from '../../model/words';
import type { Draft } from '../engine/draft';

export function stayName({ kind }: Stay): string {
  return kind === 'skip' ? 'skip' : 'stay';
}

/** A stay or a skip is written down when it ends, since only then is its length known. */
export function endStay(draft: Draft, reason?: string): void {
  const { stay, day, board } = draft.party;
  if (!stay) return;
  const [days, planned] = [day - stay.from, stay.until - stay.from];
  const cut = days < planned;
  draft.setParty({ stay: null, ...(cut && stay.board && board && { board: Math.min(board, day) }) });
  const length = `${days > 0 ? count(days, 'day') : 'less than a day'}${cut && !reason ? `, of the ${planned} planned` : ''}`;
  if (stay.kind === 'skip')
    draft.tell({
      topic: 'party',
      text: `Skipped ahead ${length}${reason ? `, and stopped: ${reason}` : ''}.`,
      rules: ['F21'],
      only: 'gm',
    });
  else draft.tell({ topic: 'party', text: `The stay in ${stay.kind} lasted ${length}.`, rules: ['C7'] });
}

export function endStayIfOver(draft: Draft): void {
  const { stay, day } = draft.party;
  if (stay && (day >= stay.until || (stay.kind === 'skip' && draft.campaign.settings.scale !== 'world')))
    endStay(draft);
}
