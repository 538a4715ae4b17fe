import type { Campaign } from '../model/campaign';
import type { Route } from '../model/party';
import type { Odds } from '../rules/forecast/odds';
import type { Plan } from '../rules/forecast/plan';

/** Enough for an answer, and as many as are ever played, for each pace. */
export const FIRST_RUNS = 200;
export const MOST_RUNS = 2000;

export interface Question {
  campaign: Campaign;
  /** One journey, at each pace. */
  routes: Route[];
}

export interface Forecast {
  route: Route;
  plan: Plan;
  odds: Odds | null;
}
