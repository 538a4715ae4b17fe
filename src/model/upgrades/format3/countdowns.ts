import { inOrder } from '../../campaign';
import type { Thread } from '../../world/thread';
import { threadBooks } from '../../world/threads';
import { eachOf, type Old, remembered } from '../old';
import type { Step } from './step';

const marked = eachOf(({ shared, ...countdown }) => ({ ...countdown, knownTo: shared === true ? 'all' : 'gm' }));

const filed = remembered((all: Record<string, Old>) => threadBooks(inOrder(all as Record<string, Thread>)));

/** Countdowns become threads that have a day. */
export const countdowns: Step = { campaign: (old) => ({ ...filed(marked(old.countdowns)), countdowns: undefined }) };
