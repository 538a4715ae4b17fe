import type { ComponentChildren, FunctionComponent } from 'preact';

import { DayScreen } from '../day/DayScreen';
import { lazy } from '../kit/lazy';

export const RecapScreen = lazy(async () => (await import('../journal/RecapScreen')).RecapScreen);

const SheetScreen = lazy(async () => (await import('../player/SheetScreen')).SheetScreen);

/** These draw their own header, and show their children under it. */
export const UNDER_THE_SKY = new Set<unknown>([DayScreen, RecapScreen, SheetScreen]);

/** The screens of a campaign, by the word in their address. */
export const SCREENS = new Map<
  string,
  FunctionComponent<{ children?: ComponentChildren }> & { fetch?: () => Promise<void> }
>([
  ['day', DayScreen],
  ['recap', RecapScreen],
  ['map', lazy(async () => (await import('../map/MapScreen')).MapScreen)],
  ['journey', lazy(async () => (await import('../journey/JourneyScreen')).JourneyScreen)],
  ['party', lazy(async () => (await import('../party/PartyScreen')).PartyScreen)],
  ['sheet', SheetScreen],
  ['table', lazy(async () => (await import('../table/TableScreen')).TableScreen)],
  ['threads', lazy(async () => (await import('../threads/ThreadsScreen')).ThreadsScreen)],
  ['rules', lazy(async () => (await import('../rules/RulesScreen')).RulesScreen)],
  ['journal', lazy(async () => (await import('../journal/JournalScreen')).JournalScreen)],
  ['settings', lazy(async () => (await import('../settings/SettingsScreen')).SettingsScreen)],
]);
