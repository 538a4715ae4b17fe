import { type Signal, useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { forecast } from '../../app/forecast';
import type { Forecast } from '../../app/forecastMessages';
import type { Scene } from '../../model/campaign';
import type { Route } from '../../model/party/party';
import { MOST_RUNS } from '../../rules/forecast/odds';

export interface Journey {
  /** The normal pace, and on a Regional map pushing on. Empty until the first plan is ready. */
  forecasts: Forecast[];
  chosen: Forecast | undefined;
  pushing: Signal<boolean>;
  /** The hours a day that pushing on means. */
  hours: Signal<number>;
  running: boolean;
  stopped: boolean;
  fault: string | null;
  stop: () => void;
}

const USUAL_PUSH = 12;

export function useJourney(campaign: Scene, route: Route | null): Journey {
  const news = useSignal<Forecast[] | Error>([]);
  const [pushing, hours, stopped] = [useSignal(false), useSignal(USUAL_PUSH), useSignal(false)];
  const cancel = useRef<() => void>(undefined);
  useLayoutEffect(() => {
    [news.value, stopped.value] = [[], false];
    if (!route) return undefined;
    const paces = campaign.settings.scale === 'world' ? [route] : [route, { ...route, hours: hours.value }];
    cancel.current = forecast(campaign, paces, (told) => {
      news.value = told;
    });
    return cancel.current;
  }, [campaign, route, hours.value]);
  const forecasts = news.value instanceof Error ? [] : news.value;
  const unfinished = forecasts.some(({ plan, odds }) => plan.arrives && (odds?.runs ?? 0) < MOST_RUNS);
  return {
    forecasts,
    chosen: forecasts[pushing.value && campaign.settings.scale === 'regional' ? 1 : 0],
    pushing,
    hours,
    running: unfinished && !stopped.value,
    stopped: stopped.value,
    fault: news.value instanceof Error ? `The forecast failed: ${news.value.message}` : null,
    stop() {
      cancel.current?.();
      stopped.value = true;
    },
  };
}
