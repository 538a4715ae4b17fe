import type { Id } from '../../model/values';
import { lazy } from '../kit/lazy';
import { openSheet } from '../kit/sheets';
import type { Way } from './Money';

const Money = lazy(async () => (await import('./Money')).Money);

export const openMoney = (way: Way, owner?: Id): void => openSheet('Money', <Money first={way} whose={owner} />);
