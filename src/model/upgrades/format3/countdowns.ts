import { eachOf } from '../old';
import type { Step } from './step';

const marked = eachOf(({ shared, ...countdown }) => ({ ...countdown, knownTo: shared === true ? 'all' : 'gm' }));

export const countdowns: Step = { campaign: (old) => ({ countdowns: marked(old.countdowns) }) };
