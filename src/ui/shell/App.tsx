import { useSignal } from '@preact/signals';
import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { causeOf } from '../../app/campaigns';
import { breakSince, pickUp } from '../../app/lastTime';
import { go, route } from '../../app/route';
import { isPlayer, lastOpened, openCampaign, opened, outdated, turnedToTable, unsaved } from '../../app/session';
import { holdAwake, stayAwake } from '../../device/wakeLock';
import { HomeScreen } from '../home/HomeScreen';
import { lazy } from '../kit/lazy';
import { setter } from '../kit/setter';
import { Sheets } from '../kit/sheets';
import { toast } from '../kit/toast';
import { Boundary, isUnloadable, Optional } from './Boundary';
import { Header } from './Header';
import { DayScreen, RecapScreen, SCREENS, UNDER_THE_SKY } from './screens';
import { Tabs } from './Tabs';
import './shell.css';
import './adapt.css';

const Keeping = lazy(async () => (await import('../keeping/KeepingScreen')).KeepingScreen);

const Check = lazy(async () => (await import('../keeping/CheckScreen')).CheckScreen);
/** The screens that need no campaign. */
const PAGES = new Map<string, FunctionComponent>([
  ['import', lazy(async () => (await import('../import/ImportScreen')).ImportScreen)],
  ['keeping', Keeping],
  ['check', Check],
]);

const Trouble = lazy(async () => (await import('../keeping/Trouble')).Trouble);
const PlayerView = lazy(async () => (await import('../table/PlayerView')).PlayerView);

function InCampaign({ campaignKey }: { campaignKey: string }): JSX.Element {
  const ready = useSignal<boolean | Error>(false);
  useLayoutEffect(() => {
    const leave = (message: string): void => {
      lastOpened.value = '';
      turnedToTable.value = '';
      toast(message);
      go('#/campaigns', true);
    };
    Promise.all([openCampaign(campaignKey), DayScreen.fetch(), pickUp(campaignKey)]).then(
      ([found]) => {
        ready.value = found;
        if (!found) leave('That campaign is not on this phone.');
      },
      (error: Error) => (isUnloadable(error) ? setter(ready)(error) : leave(causeOf(error))),
    );
  }, [campaignKey, ready]);
  useLayoutEffect(() => (stayAwake.value === 'on' ? holdAwake() : undefined), [stayAwake.value]);
  if (ready.value instanceof Error) throw ready.value;
  if (!ready.value || opened.value?.key !== campaignKey) return <p class="opening">Opening…</p>;
  if (turnedToTable.value === campaignKey) return <PlayerView />;
  const { rest } = route.value;
  const screen = route.value.screen || (isPlayer.value ? 'sheet' : 'day');
  const Chosen = SCREENS.get(screen) ?? ((screen !== 'import' && PAGES.get(screen)) || DayScreen);
  const Shown = breakSince.value !== null && (Chosen === DayScreen || screen === 'sheet') ? RecapScreen : Chosen;
  const trouble = (unsaved.value || outdated.value || opened.value.damage) && (
    <Optional>
      <Trouble />
    </Optional>
  );
  const path = [screen, ...rest].join('/');
  return (
    <>
      {UNDER_THE_SKY.has(Shown) ? (
        <Shown key={path}>{trouble}</Shown>
      ) : (
        <>
          <Header />
          {trouble}
          <Shown key={path} />
        </>
      )}
      <Tabs screen={screen} />
    </>
  );
}

export function App(): JSX.Element {
  // While the phone is turned to the table, no address leads out of the players' view.
  const key = turnedToTable.value || route.value.key;
  const Page = PAGES.get(route.value.screen) ?? HomeScreen;
  return (
    <Boundary>
      {key ? <InCampaign key={key} campaignKey={key} /> : <Page />}
      <Sheets />
    </Boundary>
  );
}
