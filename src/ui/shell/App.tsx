import { useSignal } from '@preact/signals';
import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { go, route } from '../../app/route';
import { isPlayer, lastOpened, openCampaign, opened, turnedToTable } from '../../app/session';
import { DayScreen } from '../day/DayScreen';
import { HomeScreen } from '../home/HomeScreen';
import { lazy } from '../kit/lazy';
import { Sheets } from '../kit/sheets';
import { toast } from '../kit/toast';
import { Header } from './Header';
import { Tabs } from './Tabs';
import './shell.css';

const SCREENS: Record<string, FunctionComponent> = {
  day: DayScreen,
  party: lazy(async () => (await import('../party/PartyScreen')).PartyScreen),
  sheet: lazy(async () => (await import('../player/SheetScreen')).SheetScreen),
  table: lazy(async () => (await import('../table/TableScreen')).TableScreen),
  rules: lazy(async () => (await import('../rules/RulesScreen')).RulesScreen),
  journal: lazy(async () => (await import('../journal/JournalScreen')).JournalScreen),
  settings: lazy(async () => (await import('../settings/SettingsScreen')).SettingsScreen),
};

const PlayerView = lazy(async () => (await import('../table/PlayerView')).PlayerView);

function InCampaign({ campaignKey }: { campaignKey: string }): JSX.Element | null {
  const ready = useSignal(false);
  useLayoutEffect(() => {
    const leave = (message: string): void => {
      lastOpened.value = '';
      turnedToTable.value = '';
      toast(message);
      go('#/campaigns', true);
    };
    openCampaign(campaignKey).then(
      (found) => {
        ready.value = found;
        if (!found) leave('That campaign is not on this phone.');
      },
      (error: Error) => leave(error.message),
    );
  }, [campaignKey, ready]);
  if (!ready.value || opened.value?.key !== campaignKey) return null;
  if (turnedToTable.value === campaignKey) return <PlayerView />;
  const { rest } = route.value;
  const screen = route.value.screen || (isPlayer.value ? 'sheet' : 'day');
  const Shown = (Object.hasOwn(SCREENS, screen) && SCREENS[screen]) || DayScreen;
  return (
    <>
      <Header />
      <Shown key={[screen, ...rest].join('/')} />
      <Tabs screen={screen} />
    </>
  );
}

export function App(): JSX.Element {
  // While the phone is turned to the table, no address leads out of the players' view.
  const key = turnedToTable.value || route.value.key;
  return (
    <>
      {key ? <InCampaign key={key} campaignKey={key} /> : <HomeScreen />}
      <Sheets />
    </>
  );
}
