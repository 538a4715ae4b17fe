import { type Campaign, inOrder } from '../campaign';
import type { Id } from '../values';
import type { Thread } from './thread';

export function threadOf({ countdowns }: Campaign, id: Id): Thread | undefined {
  return countdowns[id];
}

/** In the order of their making. This reads them all, so it is not for Day. */
export function allThreads({ countdowns }: Campaign): readonly Thread[] {
  return inOrder(countdowns);
}
