import { type Signal, useSignal } from '@preact/signals';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { forecast, standBy } from '../../app/forecast';
import type { Forecast } from '../../app/forecastMessages';
import type { Scene } from '../../model/campaign';
import type { Route } from '../../model/party/party';
import { same } from '../../model/values';
import { MOST_RUNS } from '../../rules/forecast/odds';
import { type Pace, paceNow, pacesOf, routeAt } from '../../rules/forecast/paces';
import { daysMarch } from '../../rules/travel/crossingWords';
import { setter } from '../kit/setter';

export interface Journey {
  /** The usual hours, and on a Regional map pushing on. Empty until the first plan is ready. */
  forecasts: Forecast[];
  chosen: Forecast | undefined;
  pushing: Signal<boolean>;
  /** The hours a day that pushing on means. */
  hours: Signal<number>;
  /** Those that the party can choose between, if any, and the one that the forecasts keep. */
  paces: Pace[];
  pace: Pace | undefined;
  pick: (pace: Pace) => void;
  comparing: Signal<boolean>;
  /** A short forecast for each of `paces`, once they are being compared. */
  compared: Forecast[] | Error;
  running: boolean;
  stopped: boolean;
  fault: string | null;
  stop: () => void;
}

const USUAL_PUSH = 12;

export function useJourney(campaign: Scene, route: Route | null): Journey {
  const news = useSignal<Forecast[] | Error>([]);
  const [pushing, hours, stopped] = [useSignal(false), useSignal(USUAL_PUSH), useSignal(false)];
  const paces = useMemo(() => pacesOf(campaign), [campaign]);
  const [picked, comparing] = [useSignal<Pace | undefined>(undefined), useSignal(false)];
  const find = (sought: Pace | undefined): Pace | undefined => paces.find((one) => same(one, sought));
  const pace = useMemo(() => find(picked.value) ?? find(paceNow(campaign)), [paces, picked.value]);
  const compared = useSignal<Forecast[] | Error>([]);
  const canPush = campaign.settings.scale === 'regional' && daysMarch(campaign, hours.value) !== null;
  const pushed = pushing.value && canPush ? hours.value : null;
  useLayoutEffect(() => {
    compared.value = [];
    if (!route) [picked.value, comparing.value] = [undefined, false];
    if (!route || !comparing.value) return undefined;
    const ways = paces.map((one) => ({ route: routeAt({ ...route, hours: pushed ?? route.hours }, one), pace: one }));
    return forecast(campaign, ways, setter(compared), true);
  }, [campaign, route, pushed, comparing.value]);
  const { ruleset } = campaign.about;
  useEffect(() => (route ? undefined : standBy(ruleset)), [ruleset, route]);
  const cancel = useRef<() => void>(undefined);
  useLayoutEffect(() => {
    [news.value, stopped.value] = [[], false];
    if (!route) return undefined;
    const routes = canPush ? [route, { ...route, hours: hours.value }] : [route];
    const ways = routes.map((one) => ({ route: routeAt(one, pace), pace }));
    cancel.current = forecast(campaign, ways, setter(news));
    return cancel.current;
  }, [campaign, route, hours.value, pace]);
  const forecasts = news.value instanceof Error ? [] : news.value;
  const unfinished = forecasts.some(({ plan, odds }) => plan.arrives && (odds?.runs ?? 0) < MOST_RUNS);
  return {
    forecasts,
    chosen: forecasts[pushed ? 1 : 0],
    pushing,
    hours,
    paces,
    pace,
    pick: setter(picked),
    comparing,
    compared: compared.value,
    running: unfinished && !stopped.value,
    stopped: stopped.value,
    fault: news.value instanceof Error ? news.value.message : null,
    stop() {
      cancel.current?.();
      stopped.value = true;
    },
  };
}
