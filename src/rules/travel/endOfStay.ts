import { groupOf, type Scene } from '../../model/campaign';
import type { Stay } from '../../model/party/party';
import { DAY } from '../../model/values';
import { count, duration } from '../../model/words';
import { TRAVEL_DAY } from '../constants';
import type { Draft } from '../engine/draft';
import { isDuring } from '../engine/phases';
import { present } from '../sheets/members';
import { takeOffBill } from '../sheets/purse';
import { mealToday } from '../sheets/stock';

export function stayName({ kind }: Stay): string {
  return kind === 'skip' ? 'skip' : 'stay';
}

/** A day counts as spent once its night has begun. */
function isSpent(scene: Scene): boolean {
  return isDuring(scene, 'rest', 'account');
}

export function daysToGo(scene: Scene, { until }: Stay): number {
  return Math.max(0, until - groupOf(scene).day - Number(isSpent(scene)));
}

/** A skip is measured in marches, so one that ends on arriving counts that day, unless it began after a day's march. */
function daysDone(scene: Scene, stay: Stay): number {
  const group = groupOf(scene);
  const { from, until, kind, began = 0 } = stay;
  const marched =
    kind === 'skip' && !isSpent(scene) && group.travelled > 0 && (group.day > from || group.awake > began);
  return until - from - Math.max(0, daysToGo(scene, stay) - Number(marched && began < TRAVEL_DAY));
}

/** In days, or by the clock when time that was passed has made it longer than its days. */
function lengthOf(scene: Scene, stay: Stay, sayPlanned: boolean): string {
  const group = groupOf(scene);
  const [days, planned] = [daysDone(scene, stay), stay.until - stay.from];
  const minutes = (stay.passed ?? 0) + group.awake - (stay.began ?? 0);
  const begun = Math.min(planned, group.day - stay.from + 1);
  if (minutes > begun * DAY)
    return `${count(Math.floor(minutes / DAY), 'day')}${minutes % DAY > 0 ? ` and ${duration(minutes % DAY)}` : ''} by the clock`;
  return `${days > 0 ? count(days, 'day') : 'less than a day'}${days < planned && sayPlanned ? `, of the ${planned} planned` : ''}`;
}

/** Gives up the board for days that were neither slept nor eaten, and settles the bill for the rest. */
function giveUpBoard(draft: Draft, stay: Stay): void {
  const { scene, group } = draft;
  if (!stay.board || !group.board) return;
  const eaten = present(scene).some((one) => mealToday(scene, one, 'food'));
  const unused = Math.min(daysToGo(scene, stay), group.board - group.day + Number(!eaten));
  if (unused <= 0) return;
  draft.setGroup({ board: group.board - unused || null });
  if (stay.paid) takeOffBill(draft, 'board that was not used', stay.paid * unused);
}

/** A stay or a skip is written down when it ends, since only then is its length known. */
export function endStay(draft: Draft, reason?: string): void {
  const { stay } = draft.group;
  if (!stay) return;
  const length = lengthOf(draft.scene, stay, !reason);
  draft.setGroup({ stay: null });
  if (stay.kind === 'skip')
    draft.tell({
      topic: 'party',
      text: `Skipped ahead ${length}${reason ? `, and stopped: ${reason}` : ''}.`,
      rules: ['F21'],
      knownTo: 'gm',
    });
  else draft.tell({ topic: 'party', text: `The stay in ${stay.kind} lasted ${length}.`, rules: ['C7'] });
  giveUpBoard(draft, stay);
}

export function endStayIfOver(draft: Draft): void {
  const { stay, day } = draft.group;
  if (stay && (day >= stay.until || (stay.kind === 'skip' && draft.scene.settings.scale !== 'world'))) endStay(draft);
}
