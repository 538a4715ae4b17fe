import { group } from '../../app/session';
import { lazy } from '../kit/lazy';
import { openSheet } from '../kit/sheets';

const SiteSheet = lazy(async () => (await import('./SiteSheet')).SiteSheet);
const TimerSheet = lazy(async () => (await import('./Timers')).TimerSheet);
const DiceSheet = lazy(async () => (await import('./DiceSheet')).DiceSheet);

export const openSite = (): void => openSheet(group.value.site ? 'This site' : 'Go into a site', <SiteSheet />);
export const openTimers = (): void => openSheet('Timers', <TimerSheet />);
export const openDice = (): void => openSheet('Dice', <DiceSheet />);
