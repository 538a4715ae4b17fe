import type { Campaign } from '../model/campaign';
import type { Route } from '../model/party/party';
import type { Id } from '../model/values';
import type { Odds } from '../rules/forecast/odds';
import type { Pace } from '../rules/forecast/paces';
import type { Plan } from '../rules/forecast/plan';
import type { TurnBack } from '../rules/forecast/turningBack';

export interface Question {
  campaign: Campaign;
  /** The group that travels. */
  group: Id;
  /** One journey, in each way of making it. */
  ways: Way[];
  /** Only the first answer is wanted of each. */
  brief: boolean;
}

export interface Way {
  route: Route;
  pace?: Pace;
}

export interface Forecast extends Way {
  plan: Plan;
  odds: Odds | null;
  /** Null until it has been worked out. */
  turnBack: TurnBack | null;
}
