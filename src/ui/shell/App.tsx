import { useSignal } from '@preact/signals';
import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { go, route } from '../../app/route';
import { lastOpened, openCampaign, opened } from '../../app/session';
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
  journal: lazy(async () => (await import('../journal/JournalScreen')).JournalScreen),
  settings: lazy(async () => (await import('../settings/SettingsScreen')).SettingsScreen),
};

function InCampaign({ campaignKey }: { campaignKey: string }): JSX.Element | null {
  const ready = useSignal(false);
  useLayoutEffect(() => {
    const leave = (message: string): void => {
      lastOpened.value = '';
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
  const { screen, rest } = route.value;
  const Shown = (Object.hasOwn(SCREENS, screen) && SCREENS[screen]) || DayScreen;
  return (
    <>
      <Header />
      <Shown key={[screen, ...rest].join('/')} />
      <Tabs />
    </>
  );
}

export function App(): JSX.Element {
  const { key } = route.value;
  return (
    <>
      {key ? <InCampaign key={key} campaignKey={key} /> : <HomeScreen />}
      <Sheets />
    </>
  );
}
