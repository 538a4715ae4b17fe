import type { Campaign } from '../model/campaign';
import type { Route } from '../model/party/party';
import type { Id } from '../model/values';
import type { Odds } from '../rules/forecast/odds';
import type { Plan } from '../rules/forecast/plan';
import type { TurnBack } from '../rules/forecast/turningBack';

export interface Question {
  campaign: Campaign;
  /** The group that travels. */
  group: Id;
  /** One journey, at each pace. */
  routes: Route[];
}

export interface Forecast {
  route: Route;
  plan: Plan;
  odds: Odds | null;
  /** Null until it has been worked out. */
  turnBack: TurnBack | null;
}
