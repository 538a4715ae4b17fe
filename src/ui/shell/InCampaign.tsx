import { computed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { causeOf } from '../../app/campaigns';
import { takeHeadStart } from '../../app/headStart';
import { breakSince, pickUp } from '../../app/lastTime';
import { openedKey } from '../../app/opened';
import { go, route } from '../../app/route';
import {
  glimpse,
  isPlayer,
  lastOpened,
  openCampaign,
  opened,
  outdated,
  turnedToTable,
  unsaved,
} from '../../app/session';
import { isWide } from '../../device/screen';
import { holdAwake, stayAwake } from '../../device/wakeLock';
import { DayScreen } from '../day/DayScreen';
import { lazy } from '../kit/lazy';
import { setter } from '../kit/setter';
import { toast } from '../kit/toast';
import { isUnloadable, Optional } from './Boundary';
import { Header } from './Header';
import { PAGES } from './pages';
import { RecapScreen, SCREENS, UNDER_THE_SKY } from './screens';
import { Tabs } from './Tabs';

const Trouble = lazy(async () => (await import('../keeping/Trouble')).Trouble);
const PlayerView = lazy(async () => (await import('../table/PlayerView')).PlayerView);

/** Only the rebuilding of a cache takes so long. Until then there is nothing to lay out and paint. */
const SLOW_MS = 1500;

function Opening(): JSX.Element | null {
  const slow = useSignal(false);
  useLayoutEffect(() => {
    const timer = setTimeout(setter(slow), SLOW_MS, true);
    return () => clearTimeout(timer);
  }, []);
  return slow.value ? <p class="opening">Opening…</p> : null;
}

const OPENING = <Opening />;

const damaged = computed(() => Boolean(opened.value?.damage));

export function InCampaign({ campaignKey }: { campaignKey: string }): JSX.Element {
  const ready = useSignal<boolean | Error>(false);
  useLayoutEffect(() => {
    // Its code is fetched while the campaign is read.
    void SCREENS.get(route.peek().screen)?.fetch?.();
    const leave = (message: string): void => {
      lastOpened.value = '';
      turnedToTable.value = '';
      toast(message);
      go('#/campaigns', true);
    };
    const begun = takeHeadStart(campaignKey);
    // The campaign's row is asked for first, so that its ruleset is fetched while the rest is read.
    const pickedUp = pickUp(campaignKey, begun?.listed);
    // The row says whether the phone is turned to the table, so nothing is shown before it is known. A wide Day has the map.
    const first = pickedUp.then(() => (isWide.peek() || turnedToTable.peek() ? null : (begun?.first ?? null)));
    // Day is then shown as soon as there is a glimpse of the campaign.
    void first.then((rows) => {
      if (rows) ready.value = true;
    });
    Promise.all([pickedUp, openCampaign(campaignKey, begun?.first && first)]).then(
      ([, found]) => {
        ready.value = found;
        if (!found) leave('That campaign is not on this phone.');
      },
      (error: Error) => (isUnloadable(error) ? setter(ready)(error) : leave(causeOf(error))),
    );
  }, [campaignKey, ready]);
  useLayoutEffect(() => (stayAwake.value === 'on' ? holdAwake() : undefined), [stayAwake.value]);
  if (ready.value instanceof Error) throw ready.value;
  if (!ready.value || glimpse.value === 'lacking' || openedKey.value !== campaignKey) return OPENING;
  if (turnedToTable.value === campaignKey) return glimpse.value ? OPENING : <PlayerView />;
  const { rest } = route.value;
  const screen = route.value.screen || (isPlayer.value ? 'sheet' : 'day');
  const Chosen = SCREENS.get(screen) ?? ((screen !== 'import' && PAGES.get(screen)) || DayScreen);
  const Shown = breakSince.value !== null && (Chosen === DayScreen || screen === 'sheet') ? RecapScreen : Chosen;
  if (glimpse.value && (Shown !== DayScreen || isWide.value)) return OPENING;
  const trouble = (unsaved.value || outdated.value || damaged.value) && (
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
