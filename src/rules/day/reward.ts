import { storesOf } from '../../model/groups';
import type { Id } from '../../model/values';
import { isTold } from '../../model/world/countdown';
import { threadOf } from '../../model/world/threads';
import type { Draft } from '../engine/draft';
import { countMoney, faultInPurse, payFor, transact } from '../sheets/purse';
import { countdownName, putThread } from './countdowns';

/** Puts a finished thread's reward into the party's purse, once. */
export function payReward(draft: Draft, id: Id): string {
  const thread = threadOf(draft.scene, id);
  if (!thread?.reward || thread.ended !== 'done' || thread.rewarded) return draft.reject('No reward is owed for that.');
  const fault = faultInPurse(draft.scene, storesOf(draft.scene));
  if (fault) return draft.reject(fault);
  // The players read what a payment was for.
  transact(draft, storesOf(draft.scene), thread.reward, isTold(thread) ? thread.name : 'a reward', { gained: true });
  putThread(draft, { ...thread, rewarded: true });
  return 'paying the reward';
}

/** Pays all that a thread is owed in wages, from the party's purse. */
export function payWages(draft: Draft, id: Id): string {
  const thread = threadOf(draft.scene, id);
  if (!thread?.owed) return draft.reject('No wages are owed for that.');
  const fault = faultInPurse(draft.scene, storesOf(draft.scene));
  if (fault) return draft.reject(fault);
  countMoney(draft);
  payFor(draft, isTold(thread) ? countdownName(draft.scene, thread) : 'wages', thread.owed);
  putThread(draft, { ...thread, owed: 0 });
  return 'paying the wages';
}
